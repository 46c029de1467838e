; runtime/course/buaa.c, for lli.

declare i32 @scanf(i8*, ...)

@int = private constant [3 x i8] c"%d\00"
@rest = private constant [7 x i8] c"%*[^\0A]\00"
@newline = private constant [4 x i8] c"%*c\00"

define weak i32 @getint() {
  %slot = alloca i32
  store i32 0, i32* %slot
  call i32 (i8*, ...) @scanf(i8* bitcast ([3 x i8]* @int to i8*), i32* %slot)
  call i32 (i8*, ...) @scanf(i8* bitcast ([7 x i8]* @rest to i8*))
  call i32 (i8*, ...) @scanf(i8* bitcast ([4 x i8]* @newline to i8*))
  %value = load i32, i32* %slot
  ret i32 %value
}
