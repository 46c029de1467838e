"""The text that generated programs have in common."""

DECLARATIONS = """\
declare void @putint(i32)
declare void @exit(i32)
declare ptr @malloc(SIZE_T)
declare void @free(ptr)
declare void @llvm.assume(i1)
declare i32 @llvm.fshr.i32(i32, i32, i32)
declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
"""
BUFFERS = """\
@words = constant [12 x i8] c"ab\\00abc\\00ab\\F0c\\00"
declare SIZE_T @strlen(ptr)
declare ptr @strcpy(ptr, ptr)
declare i32 @strcmp(ptr, ptr)
declare i32 @memcmp(ptr, ptr, SIZE_T)

define void @copy(ptr %target, ptr %source, i64 %size) {
  call void @llvm.memmove.p0.p0.i64(ptr %target, ptr %source, i64 %size, i1 false)
  ret void
}

define i32 @peek(ptr %place) noinline {
  %number = load i32, ptr %place, align 1
  ret i32 %number
}

define i32 @power(i32 %x, i32 %n) {
  switch i32 %n, label %halve [ i32 0, label %one  i32 29, label %print ]
print:
  call void @putint(i32 %x)
  br label %halve
halve:
  %half = lshr i32 %n, 1
  %square = mul i32 %x, %x
  %rest = call i32 @power(i32 %square, i32 %half)
  %odd = trunc i32 %n to i1
  %factor = select i1 %odd, i32 %x, i32 1
  %product = mul i32 %rest, %factor
  br label %one
one:
  %result = phi i32 [ 1, %0 ], [ %product, %halve ]
  ret i32 %result
}

define void @poke(ptr %place) noinline {
  store i32 77, ptr %place, align 1
  ret void
}
"""
FINISH = """\
define void @finish(i32 %x) {
  call void @putint(i32 %x)
  call void @report()
  call void @exit(i32 3)
  unreachable
}
"""
NO_EXCEPTIONS = """\
define i32 @personality(...) {
  ret i32 0
}
"""
EXCEPTIONS = """\
@_ZTIi = external constant ptr
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()

define void @throw(i32 %x) {
  %exception = call ptr @__cxa_allocate_exception(i64 4)
  store i32 %x, ptr %exception
  call void @__cxa_throw(ptr %exception, ptr @_ZTIi, ptr null)
  unreachable
}
"""
VARIADIC = """\
declare void @llvm.va_start.p0(ptr)

define i64 @total(i32 %count, ...) {
entry:
  %list = alloca [4 x i64]
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %more, %loop ]
  %term = va_arg ptr %list, i64
  %more = sub i64 %term, %sum
  %fewer = sub i32 %left, 1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %done
done:
  ret i64 %more
}
"""
# A TBAA tag for each width, and then those of a pair.
TAGS = {8: "!10", 16: "!11", 32: "!12", 64: "!13"}
FIELD_TAGS = ("!14", "!15")
ZERO_OR_ONE = ", !range !20"
METADATA = """\
!0 = !{!"Simple C/C++ TBAA"}
!1 = !{!"omnipotent char", !0, i64 0}
!2 = !{!"short", !1, i64 0}
!3 = !{!"int", !1, i64 0}
!4 = !{!"long", !1, i64 0}
!5 = !{!"pair", !3, i64 0, !3, i64 4}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}
!12 = !{!3, !3, i64 0}
!13 = !{!4, !4, i64 0}
!14 = !{!5, !3, i64 0}
!15 = !{!5, !3, i64 4}
!20 = !{i8 0, i8 2}
!21 = !{}
!22 = !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
"""
