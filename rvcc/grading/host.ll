; The runtime's course functions, for lli: runtime/course/functions.c on the host's libc.
;
; Every name is weak, since a program's own definition wins. Pointers are typed, because every
; LLVM reads those. Of the libc, this avoids the names that programs like to define, such as putchar.

declare i32 @printf(i8*, ...)
declare i32 @vprintf(i8*, i8*)
declare i32 @asprintf(i8**, i8*, ...)
declare i32 @scanf(i8*, ...)
declare i8* @strdup(i8*)
declare void @exit(i32)
declare void @llvm.va_start(i8*)

; One size for all, so that one function can print or scan with any of them.
%Format = type [8 x i8]
@int = private constant %Format c"%d\00\00\00\00\00\00"
@int_line = private constant %Format c"%d\0A\00\00\00\00\00"
@next_int = private constant %Format c" %d\00\00\00\00\00"
@count = private constant %Format c"%d:\00\00\00\00\00"
@byte = private constant %Format c"%c\00\00\00\00\00\00"
@text = private constant %Format c"%s\00\00\00\00\00\00"
@text_line = private constant %Format c"%s\0A\00\00\00\00\00"
@address_line = private constant %Format c"%#zx\0A\00\00\00"
@float = private constant %Format c"%a\00\00\00\00\00\00"
@float_line = private constant %Format c"%f\0A\00\00\00\00\00"
@next_float = private constant %Format c" %a\00\00\00\00\00"
@line = private constant [13 x i8] c" %65535[^\0D\0A]\00"
@negative_index = private constant [25 x i8] c"negative index exception\00"

define private i32 @print_word(%Format* %format, i64 %value) {
  %f = bitcast %Format* %format to i8*
  %printed = call i32 (i8*, ...) @printf(i8* %f, i64 %value)
  ret i32 %printed
}

define private i32 @print_int(%Format* %format, i32 %value) {
  %word = sext i32 %value to i64
  %printed = call i32 @print_word(%Format* %format, i64 %word)
  ret i32 %printed
}

define private void @print_text(%Format* %format, i8* %text) {
  %word = ptrtoint i8* %text to i64
  call i32 @print_word(%Format* %format, i64 %word)
  ret void
}

define private void @print_float(%Format* %format, float %value) {
  %f = bitcast %Format* %format to i8*
  %wide = fpext float %value to double
  call i32 (i8*, ...) @printf(i8* %f, double %wide)
  ret void
}

; The 32 bits that the format reads, or `otherwise`.
define private i32 @scan(%Format* %format, i32 %otherwise) {
  %f = bitcast %Format* %format to i8*
  %slot = alloca i32
  store i32 0, i32* %slot
  %matched = call i32 (i8*, ...) @scanf(i8* %f, i32* %slot)
  %found = icmp eq i32 %matched, 1
  %bits = load i32, i32* %slot
  %result = select i1 %found, i32 %bits, i32 %otherwise
  ret i32 %result
}

define private i32 @scan_array(%Format* %format, i32* %values) {
entry:
  %count = call i32 @scan(%Format* @int, i32 0)
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %count
  br i1 %more, label %body, label %done
body:
  %bits = call i32 @scan(%Format* %format, i32 0)
  %element = getelementptr i32, i32* %values, i32 %i
  store i32 %bits, i32* %element
  %next = add i32 %i, 1
  br label %test
done:
  ret i32 %count
}

define private void @print_array(i32 %count, i32* %values, i1 %floats) {
entry:
  call i32 @print_int(%Format* @count, i32 %count)
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %as_int ], [ %next, %as_float ]
  %more = icmp slt i32 %i, %count
  br i1 %more, label %body, label %done
body:
  %element = getelementptr i32, i32* %values, i32 %i
  %bits = load i32, i32* %element
  %next = add i32 %i, 1
  br i1 %floats, label %as_float, label %as_int
as_int:
  call i32 @print_int(%Format* @next_int, i32 %bits)
  br label %test
as_float:
  %value = bitcast i32 %bits to float
  call void @print_float(%Format* @next_float, float %value)
  br label %test
done:
  call i32 @print_int(%Format* @byte, i32 10)
  ret void
}

; Hand-written IR

define weak void @putaddr(i64 %address) {
  call i32 @print_word(%Format* @address_line, i64 %address)
  ret void
}

; SysY. Its timers write only to standard error, which is not compared.

define weak i32 @getint() {
  %value = call i32 @scan(%Format* @int, i32 0)
  ret i32 %value
}

define weak i32 @getch() {
  %value = call i32 @scan(%Format* @byte, i32 -1)
  ret i32 %value
}

define weak float @getfloat() {
  %bits = call i32 @scan(%Format* @float, i32 0)
  %value = bitcast i32 %bits to float
  ret float %value
}

define weak i32 @getarray(i32* %values) {
  %count = call i32 @scan_array(%Format* @int, i32* %values)
  ret i32 %count
}

define weak i32 @getfarray(i32* %values) {
  %count = call i32 @scan_array(%Format* @float, i32* %values)
  ret i32 %count
}

define weak void @putch(i32 %value) {
  call i32 @print_int(%Format* @byte, i32 %value)
  ret void
}

define weak void @putstr(i8* %text) {
  call void @print_text(%Format* @text, i8* %text)
  ret void
}

define weak void @putarray(i32 %count, i32* %values) {
  call void @print_array(i32 %count, i32* %values, i1 false)
  ret void
}

define weak void @putfarray(i32 %count, i32* %values) {
  call void @print_array(i32 %count, i32* %values, i1 true)
  ret void
}

; On x86-64 and arm64 Linux, a va_list has at most 32 bytes and is passed by its address.
define weak void @putf(i8* %format, ...) {
  %arguments = alloca i8, i32 32, align 16
  call void @llvm.va_start(i8* %arguments)
  call i32 @vprintf(i8* %format, i8* %arguments)
  ret void
}

define weak void @starttime() { ret void }
define weak void @stoptime() { ret void }
define weak void @_sysy_starttime(i32 %line) { ret void }
define weak void @_sysy_stoptime(i32 %line) { ret void }

; cminus

define weak i32 @input() {
  %value = call i32 @scan(%Format* @int, i32 0)
  ret i32 %value
}

define weak void @output(i32 %value) {
  call i32 @print_int(%Format* @int_line, i32 %value)
  ret void
}

define weak void @outputFloat(float %value) {
  call void @print_float(%Format* @float_line, float %value)
  ret void
}

define weak void @neg_idx_except() {
  call void @print_text(%Format* @text_line, i8* bitcast ([25 x i8]* @negative_index to i8*))
  call void @exit(i32 0)
  unreachable
}

; Kaleidoscope, which also writes only to standard error

define weak double @putchard(double %byte) { ret double 0.0 }
define weak double @printd(double %value) { ret double 0.0 }

; DummyC

define weak i32 @printnum(i32 %value) {
  %printed = call i32 @print_int(%Format* @int_line, i32 %value)
  ret i32 %printed
}

; Mx*

define weak i32 @getInt() {
  %value = call i32 @scan(%Format* @int, i32 0)
  ret i32 %value
}

define weak i8* @getString() {
  %buffer = alloca i8, i32 65536
  store i8 0, i8* %buffer
  call i32 (i8*, ...) @scanf(i8* bitcast ([13 x i8]* @line to i8*), i8* %buffer)
  %text = call i8* @strdup(i8* %buffer)
  ret i8* %text
}

define weak i8* @toString(i32 %value) {
  %slot = alloca i8*
  call i32 (i8**, i8*, ...) @asprintf(i8** %slot, i8* bitcast (%Format* @int to i8*), i32 %value)
  %text = load i8*, i8** %slot
  ret i8* %text
}

define weak void @print(i8* %text) {
  call void @print_text(%Format* @text, i8* %text)
  ret void
}

define weak void @println(i8* %text) {
  call void @print_text(%Format* @text_line, i8* %text)
  ret void
}

define weak void @printInt(i32 %value) {
  call i32 @print_int(%Format* @int, i32 %value)
  ret void
}

define weak void @printlnInt(i32 %value) {
  call i32 @print_int(%Format* @int_line, i32 %value)
  ret void
}
