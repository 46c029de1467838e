; runtime/course/tutorial.c, for lli.

declare i32 @printf(i8*, ...)

@int = private constant [4 x i8] c"%d\0A\00"
@float = private constant [4 x i8] c"%f\0A\00"

define weak void @putint(i32 %value) {
  call i32 (i8*, ...) @printf(i8* bitcast ([4 x i8]* @int to i8*), i32 %value)
  ret void
}

define weak void @putfloat(float %value) {
  %wide = fpext float %value to double
  call i32 (i8*, ...) @printf(i8* bitcast ([4 x i8]* @float to i8*), double %wide)
  ret void
}
