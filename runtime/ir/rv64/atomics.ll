; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
define weak zeroext i8 @__atomic_load_1(ptr %0) #0 {
  %2 = load i8, ptr %0, align 1
  ret i8 %2
}
define weak void @__atomic_store_1(ptr %0, i8 zeroext %1) #0 {
  store i8 %1, ptr %0, align 1
  ret void
}
define weak zeroext i8 @__atomic_exchange_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  store i8 %1, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i1 @__atomic_compare_exchange_1(ptr %0, ptr %1, i8 zeroext %2) #0 {
  %4 = load i8, ptr %0, align 1
  %5 = load i8, ptr %1, align 1
  %6 = icmp eq i8 %4, %5
  br i1 %6, label %7, label %8
7:
  store i8 %2, ptr %0, align 1
  br label %9
8:
  store i8 %4, ptr %1, align 1
  br label %9
9:
  ret i1 %6
}
define weak zeroext i8 @__atomic_fetch_add_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = add i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_add_fetch_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = add i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__atomic_fetch_sub_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = sub i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_sub_fetch_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = sub i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__atomic_fetch_and_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = and i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_and_fetch_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = and i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__atomic_fetch_or_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = or i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_or_fetch_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = or i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__atomic_fetch_xor_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = xor i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_xor_fetch_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = xor i8 %3, %1
  store i8 %4, ptr %0, align 1
  ret i8 %4
}
define weak zeroext i8 @__atomic_fetch_nand_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = and i8 %3, %1
  %5 = xor i8 %4, -1
  store i8 %5, ptr %0, align 1
  ret i8 %3
}
define weak zeroext i8 @__atomic_nand_fetch_1(ptr %0, i8 zeroext %1) #0 {
  %3 = load i8, ptr %0, align 1
  %4 = and i8 %3, %1
  %5 = xor i8 %4, -1
  store i8 %5, ptr %0, align 1
  ret i8 %5
}
define weak zeroext i16 @__atomic_load_2(ptr %0) #0 {
  %2 = load i16, ptr %0, align 2
  ret i16 %2
}
define weak void @__atomic_store_2(ptr %0, i16 zeroext %1) #0 {
  store i16 %1, ptr %0, align 2
  ret void
}
define weak zeroext i16 @__atomic_exchange_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  store i16 %1, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i1 @__atomic_compare_exchange_2(ptr %0, ptr %1, i16 zeroext %2) #0 {
  %4 = load i16, ptr %0, align 2
  %5 = load i16, ptr %1, align 2
  %6 = icmp eq i16 %4, %5
  br i1 %6, label %7, label %8
7:
  store i16 %2, ptr %0, align 2
  br label %9
8:
  store i16 %4, ptr %1, align 2
  br label %9
9:
  ret i1 %6
}
define weak zeroext i16 @__atomic_fetch_add_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = add i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_add_fetch_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = add i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__atomic_fetch_sub_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = sub i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_sub_fetch_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = sub i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__atomic_fetch_and_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = and i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_and_fetch_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = and i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__atomic_fetch_or_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = or i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_or_fetch_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = or i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__atomic_fetch_xor_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = xor i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_xor_fetch_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = xor i16 %3, %1
  store i16 %4, ptr %0, align 2
  ret i16 %4
}
define weak zeroext i16 @__atomic_fetch_nand_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = and i16 %3, %1
  %5 = xor i16 %4, -1
  store i16 %5, ptr %0, align 2
  ret i16 %3
}
define weak zeroext i16 @__atomic_nand_fetch_2(ptr %0, i16 zeroext %1) #0 {
  %3 = load i16, ptr %0, align 2
  %4 = and i16 %3, %1
  %5 = xor i16 %4, -1
  store i16 %5, ptr %0, align 2
  ret i16 %5
}
define weak signext i32 @__atomic_load_4(ptr %0) #0 {
  %2 = load i32, ptr %0, align 4
  ret i32 %2
}
define weak void @__atomic_store_4(ptr %0, i32 signext %1) #0 {
  store i32 %1, ptr %0, align 4
  ret void
}
define weak signext i32 @__atomic_exchange_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  store i32 %1, ptr %0, align 4
  ret i32 %3
}
define weak zeroext i1 @__atomic_compare_exchange_4(ptr %0, ptr %1, i32 signext %2) #0 {
  %4 = load i32, ptr %0, align 4
  %5 = load i32, ptr %1, align 4
  %6 = icmp eq i32 %4, %5
  br i1 %6, label %7, label %8
7:
  store i32 %2, ptr %0, align 4
  br label %9
8:
  store i32 %4, ptr %1, align 4
  br label %9
9:
  ret i1 %6
}
define weak signext i32 @__atomic_fetch_add_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = add i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak signext i32 @__atomic_add_fetch_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = add i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %4
}
define weak signext i32 @__atomic_fetch_sub_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = sub i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak signext i32 @__atomic_sub_fetch_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = sub i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %4
}
define weak signext i32 @__atomic_fetch_and_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = and i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak signext i32 @__atomic_and_fetch_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = and i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %4
}
define weak signext i32 @__atomic_fetch_or_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = or i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak signext i32 @__atomic_or_fetch_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = or i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %4
}
define weak signext i32 @__atomic_fetch_xor_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = xor i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %3
}
define weak signext i32 @__atomic_xor_fetch_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = xor i32 %3, %1
  store i32 %4, ptr %0, align 4
  ret i32 %4
}
define weak signext i32 @__atomic_fetch_nand_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = and i32 %3, %1
  %5 = xor i32 %4, -1
  store i32 %5, ptr %0, align 4
  ret i32 %3
}
define weak signext i32 @__atomic_nand_fetch_4(ptr %0, i32 signext %1) #0 {
  %3 = load i32, ptr %0, align 4
  %4 = and i32 %3, %1
  %5 = xor i32 %4, -1
  store i32 %5, ptr %0, align 4
  ret i32 %5
}
define weak i64 @__atomic_load_8(ptr %0) #0 {
  %2 = load i64, ptr %0, align 8
  ret i64 %2
}
define weak void @__atomic_store_8(ptr %0, i64 %1) #0 {
  store i64 %1, ptr %0, align 8
  ret void
}
define weak i64 @__atomic_exchange_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  store i64 %1, ptr %0, align 8
  ret i64 %3
}
define weak zeroext i1 @__atomic_compare_exchange_8(ptr %0, ptr %1, i64 %2) #0 {
  %4 = load i64, ptr %0, align 8
  %5 = load i64, ptr %1, align 8
  %6 = icmp eq i64 %4, %5
  br i1 %6, label %7, label %8
7:
  store i64 %2, ptr %0, align 8
  br label %9
8:
  store i64 %4, ptr %1, align 8
  br label %9
9:
  ret i1 %6
}
define weak i64 @__atomic_fetch_add_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = add i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_add_fetch_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = add i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__atomic_fetch_sub_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = sub i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_sub_fetch_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = sub i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__atomic_fetch_and_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = and i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_and_fetch_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = and i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__atomic_fetch_or_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = or i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_or_fetch_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = or i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__atomic_fetch_xor_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = xor i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_xor_fetch_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = xor i64 %3, %1
  store i64 %4, ptr %0, align 8
  ret i64 %4
}
define weak i64 @__atomic_fetch_nand_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = and i64 %3, %1
  %5 = xor i64 %4, -1
  store i64 %5, ptr %0, align 8
  ret i64 %3
}
define weak i64 @__atomic_nand_fetch_8(ptr %0, i64 %1) #0 {
  %3 = load i64, ptr %0, align 8
  %4 = and i64 %3, %1
  %5 = xor i64 %4, -1
  store i64 %5, ptr %0, align 8
  ret i64 %5
}
define weak i128 @__atomic_load_16(ptr %0) #0 {
  %2 = load i128, ptr %0, align 16
  ret i128 %2
}
define weak void @__atomic_store_16(ptr %0, i128 %1) #0 {
  store i128 %1, ptr %0, align 16
  ret void
}
define weak i128 @__atomic_exchange_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  store i128 %1, ptr %0, align 16
  ret i128 %3
}
define weak zeroext i1 @__atomic_compare_exchange_16(ptr %0, ptr %1, i128 %2) #0 {
  %4 = load i128, ptr %0, align 16
  %5 = load i128, ptr %1, align 16
  %6 = icmp eq i128 %4, %5
  br i1 %6, label %7, label %8
7:
  store i128 %2, ptr %0, align 16
  br label %9
8:
  store i128 %4, ptr %1, align 16
  br label %9
9:
  ret i1 %6
}
define weak i128 @__atomic_fetch_add_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = add i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %3
}
define weak i128 @__atomic_add_fetch_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = add i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %4
}
define weak i128 @__atomic_fetch_sub_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = sub i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %3
}
define weak i128 @__atomic_sub_fetch_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = sub i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %4
}
define weak i128 @__atomic_fetch_and_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = and i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %3
}
define weak i128 @__atomic_and_fetch_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = and i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %4
}
define weak i128 @__atomic_fetch_or_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = or i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %3
}
define weak i128 @__atomic_or_fetch_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = or i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %4
}
define weak i128 @__atomic_fetch_xor_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = xor i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %3
}
define weak i128 @__atomic_xor_fetch_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = xor i128 %3, %1
  store i128 %4, ptr %0, align 16
  ret i128 %4
}
define weak i128 @__atomic_fetch_nand_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = and i128 %3, %1
  %5 = xor i128 %4, -1
  store i128 %5, ptr %0, align 16
  ret i128 %3
}
define weak i128 @__atomic_nand_fetch_16(ptr %0, i128 %1) #0 {
  %3 = load i128, ptr %0, align 16
  %4 = and i128 %3, %1
  %5 = xor i128 %4, -1
  store i128 %5, ptr %0, align 16
  ret i128 %5
}
define weak void @__atomic_load(i64 %0, ptr %1, ptr %2) #0 {
  %4 = tail call ptr @__rvcc_memmove(ptr %2, ptr %1, i64 %0) #2
  ret void
}
declare ptr @__rvcc_memmove(ptr, ptr, i64) #1
define weak void @__atomic_store(i64 %0, ptr %1, ptr %2) #0 {
  %4 = tail call ptr @__rvcc_memmove(ptr %1, ptr %2, i64 %0) #2
  ret void
}
define weak void @__atomic_exchange(i64 %0, ptr %1, ptr %2, ptr %3) #0 {
  %5 = icmp eq i64 %0, 0
  br i1 %5, label %6, label %7
6:
  ret void
7:
  %8 = phi i64 [ %14, %7 ], [ 0, %4 ]
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 %8
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 %8
  %12 = load i8, ptr %11, align 1
  store i8 %12, ptr %9, align 1
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 %8
  store i8 %10, ptr %13, align 1
  %14 = add nuw i64 %8, 1
  %15 = icmp eq i64 %14, %0
  br i1 %15, label %6, label %7
}
define weak zeroext i1 @__atomic_compare_exchange(i64 %0, ptr %1, ptr %2, ptr %3) #0 {
  %5 = icmp eq i64 %0, 0
  br i1 %5, label %18, label %9
6:
  %7 = add nuw i64 %10, 1
  %8 = icmp eq i64 %7, %0
  br i1 %8, label %18, label %9
9:
  %10 = phi i64 [ %7, %6 ], [ 0, %4 ]
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 %10
  %12 = load i8, ptr %11, align 1
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 %10
  %14 = load i8, ptr %13, align 1
  %15 = icmp eq i8 %12, %14
  br i1 %15, label %6, label %16
16:
  %17 = tail call ptr @__rvcc_memmove(ptr nonnull %2, ptr nonnull %1, i64 %0) #2
  br label %20
18:
  %19 = tail call ptr @__rvcc_memmove(ptr %1, ptr %3, i64 %0) #2
  br label %20
20:
  %21 = phi i1 [ false, %16 ], [ true, %18 ]
  ret i1 %21
}
define weak zeroext i1 @__atomic_is_lock_free(i64 %0, ptr %1) #0 {
  ret i1 false
}
attributes #0 = { nounwind "no-builtins" }
attributes #1 = { "no-builtins" }
attributes #2 = { nobuiltin nounwind "no-builtins" }
