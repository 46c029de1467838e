; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
%struct.anon = type { ptr, ptr, %struct.anon.0, [16 x %struct.anon.0] }
%struct.anon.0 = type { [4 x i32], i32, i32 }
%struct.anon.1 = type { i32, ptr, ptr, [65536 x ptr] }
%struct.dead = type { ptr, ptr, i32, i32 }
%struct.object = type { ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, ptr, i16, i8, i8, i8, i8, [2 x i8], [40 x i8], [40 x i8] }
%struct.directive = type { i32, i32, i32, i8, i32, i8, i8 }
@.str = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@.str.1 = private unnamed_addr constant [16 x i8] c"%s is undefined\00", align 1
@.str.2 = private unnamed_addr constant [28 x i8] c"%s is undefined: %s (%s) %s\00", align 1
@newest_slot = internal unnamed_addr global ptr null, align 4
@__rvcc_sanitize_call = global %struct.anon zeroinitializer, align 8
@fail.sentence = internal global [1800 x i8] zeroinitializer, align 1
@place_of.place = internal global [600 x i8] zeroinitializer, align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"%s:%d\00", align 1
@index = internal global %struct.anon.1 zeroinitializer, align 4
@newly_exposed = internal unnamed_addr global ptr null, align 4
@spare_records = internal unnamed_addr global ptr null, align 4
@allocate_record.next = internal unnamed_addr global ptr null, align 4
@allocate_record.end = internal unnamed_addr global ptr null, align 4
@dead_blocks = internal unnamed_addr global %struct.dead zeroinitializer, align 4
@dead_slots = internal unnamed_addr global %struct.dead zeroinitializer, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"writes\00", align 1
@.str.5 = private unnamed_addr constant [6 x i8] c"reads\00", align 1
@.str.6 = private unnamed_addr constant [96 x i8] c"dangling pointer: %s %s a block that was freed, or a slot of a function that returned, long ago\00", align 1
@.str.7 = private unnamed_addr constant [74 x i8] c"out of bounds: %s %s %zu byte%s at offset %ld of %s, which has %zu byte%s\00", align 1
@.str.8 = private unnamed_addr constant [51 x i8] c"dangling pointer: %s %s %s, which no longer exists\00", align 1
@.str.9 = private unnamed_addr constant [48 x i8] c"use after free: %s %s %s, which was freed at %s\00", align 1
@describe.phrase = internal global [600 x i8] zeroinitializer, align 1
@.str.10 = private unnamed_addr constant [16 x i8] c"the block from \00", align 1
@.str.11 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.12 = private unnamed_addr constant [10 x i8] c"%s%s (%s)\00", align 1
@.str.13 = private unnamed_addr constant [2 x i8] c"s\00", align 1
@.str.14 = private unnamed_addr constant [58 x i8] c"double free: %s is given memory whose life ended long ago\00", align 1
@.str.15 = private unnamed_addr constant [56 x i8] c"invalid free: %s is given %s, which is not a heap block\00", align 1
@.str.16 = private unnamed_addr constant [51 x i8] c"double free: %s is given %s, which was freed at %s\00", align 1
@.str.17 = private unnamed_addr constant [58 x i8] c"invalid free: %s is given the address at offset %ld of %s\00", align 1
@.str.18 = private unnamed_addr constant [82 x i8] c"undefined value: %s reads offset %ld of %s, where nothing defined has been stored\00", align 1
@.str.19 = private unnamed_addr constant [22 x i8] c"diuoxXbBaAeEfFgGcCsSp\00", align 1
@.str.20 = private unnamed_addr constant [8 x i8] c"-+ #0'I\00", align 1
@.str.21 = private unnamed_addr constant [8 x i8] c"ljztZLq\00", align 1
@.str.22 = private unnamed_addr constant [4 x i8] c"ztZ\00", align 1
@.str.23 = private unnamed_addr constant [4 x i8] c"sc[\00", align 1
@.str.24 = private unnamed_addr constant [9 x i8] c"aAeEfFgG\00", align 1
@.str.25 = private unnamed_addr constant [9 x i8] c"diuoxXpn\00", align 1
define void @__rvcc_sanitize_fail_division(ptr %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %3 = load i32, ptr %2, align 4
  %4 = getelementptr inbounds i8, ptr %0, i32 %3
  tail call void (ptr, i32, ptr, ...) @fail(ptr %0, i32 8, ptr nonnull @.str, ptr %4) #16
  unreachable
}
define internal void @fail(ptr %0, i32 range(i32 6, 12) %1, ptr %2, ...) unnamed_addr #1 {
  %4 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4
  %6 = call i32 @__rvcc_vsnprintf(ptr nonnull @fail.sentence, i32 1800, ptr %2, ptr %5) #18
  call fastcc void @place_of(ptr %0) #19
  call void @__rvcc_report(ptr nonnull @place_of.place, ptr nonnull @fail.sentence, i32 %1) #20
  unreachable
}
define void @__rvcc_sanitize_fail_use(ptr %0, i32 %1) #0 {
  %3 = icmp eq i32 %1, 0
  %4 = and i32 %1, 1
  %5 = icmp ne i32 %4, 0
  %6 = or i1 %3, %5
  br i1 %6, label %7, label %11
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %9 = load i32, ptr %8, align 4
  %10 = getelementptr inbounds i8, ptr %0, i32 %9
  tail call void (ptr, i32, ptr, ...) @fail(ptr %0, i32 6, ptr nonnull @.str.1, ptr %10) #16
  unreachable
11:
  %12 = inttoptr i32 %1 to ptr
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %14 = load i32, ptr %13, align 4
  %15 = getelementptr inbounds i8, ptr %0, i32 %14
  %16 = getelementptr inbounds nuw i8, ptr %12, i32 8
  %17 = load i32, ptr %16, align 4
  %18 = getelementptr inbounds i8, ptr %12, i32 %17
  tail call fastcc void @place_of(ptr nonnull %12) #19
  %19 = getelementptr inbounds nuw i8, ptr %12, i32 12
  %20 = load i32, ptr %19, align 4
  %21 = getelementptr inbounds i8, ptr %12, i32 %20
  tail call void (ptr, i32, ptr, ...) @fail(ptr %0, i32 6, ptr nonnull @.str.2, ptr %15, ptr nonnull %18, ptr nonnull @place_of.place, ptr nonnull %21) #16
  unreachable
}
define internal fastcc void @place_of(ptr %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4
  %4 = getelementptr inbounds i8, ptr %0, i32 %3
  %5 = load i32, ptr %0, align 4
  %6 = tail call i32 (ptr, i32, ptr, ...) @__rvcc_snprintf(ptr nonnull @place_of.place, i32 600, ptr nonnull @.str.3, ptr nonnull %4, i32 %5) #18
  ret void
}
define void @__rvcc_sanitize_expose(ptr %0, i32 %1, ptr %2) #3 {
  %4 = icmp eq ptr %2, null
  br i1 %4, label %23, label %5
5:
  %6 = ptrtoint ptr %2 to i32
  %7 = lshr i32 %6, 1
  %8 = and i32 %7, 2147483584
  %9 = mul i32 %8, -1640531527
  %10 = add i32 %9, 1401181199
  %11 = lshr i32 %10, 16
  %12 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i32 12), i32 %11
  %13 = load ptr, ptr %12, align 4
  %14 = icmp eq ptr %13, null
  br i1 %14, label %23, label %19
15:
  %16 = getelementptr inbounds nuw i8, ptr %20, i32 28
  %17 = load ptr, ptr %16, align 4
  %18 = icmp eq ptr %17, null
  br i1 %18, label %23, label %19
19:
  %20 = phi ptr [ %17, %15 ], [ %13, %5 ]
  %21 = load ptr, ptr %20, align 128
  %22 = icmp eq ptr %21, %2
  br i1 %22, label %38, label %15
23:
  %24 = and i32 %1, 1
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %26, label %28
26:
  %27 = tail call fastcc ptr @find(ptr %0) #19
  br label %35
28:
  %29 = and i32 %1, -127
  %30 = add nsw i32 %29, -1
  %31 = inttoptr i32 %30 to ptr
  %32 = getelementptr inbounds nuw i8, ptr %31, i32 8
  %33 = load i32, ptr %32, align 8
  %34 = icmp eq i32 %33, %1
  br i1 %34, label %35, label %37
35:
  %36 = phi ptr [ %27, %26 ], [ %31, %28 ]
  tail call fastcc void @mark_exposed(ptr %36) #19
  br label %37
37:
  tail call fastcc void @expose_targets(ptr null, i32 0) #19
  br label %38
38:
  ret void
}
define internal fastcc void @mark_exposed(ptr %0) unnamed_addr #3 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %26, label %3
3:
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 8
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %26, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 44
  %9 = load i8, ptr %8, align 4, !range !9, !noundef !10
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %26, label %11
11:
  tail call fastcc void @drop_shadows(ptr nonnull %0) #19
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 32
  %13 = load ptr, ptr %12, align 32
  %14 = icmp eq ptr %13, null
  br i1 %14, label %23, label %15
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %17 = load ptr, ptr %16, align 4
  store ptr %17, ptr %13, align 4
  %18 = icmp eq ptr %17, null
  br i1 %18, label %22, label %19
19:
  %20 = load ptr, ptr %12, align 32
  %21 = getelementptr inbounds nuw i8, ptr %17, i32 32
  store ptr %20, ptr %21, align 32
  br label %22
22:
  store ptr null, ptr %12, align 32
  br label %23
23:
  store i8 1, ptr %8, align 4
  %24 = load ptr, ptr @newly_exposed, align 4
  %25 = getelementptr inbounds nuw i8, ptr %0, i32 28
  store ptr %24, ptr %25, align 4
  store ptr %0, ptr @newly_exposed, align 4
  br label %26
26:
  ret void
}
define internal fastcc ptr @find(ptr %0) unnamed_addr #4 {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i32 4), align 4
  %3 = icmp uge ptr %0, %2
  %4 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i32 8), align 4
  %5 = icmp ult ptr %0, %4
  %6 = select i1 %3, i1 %5, i1 false
  br i1 %6, label %7, label %53
7:
  %8 = load i32, ptr @index, align 4
  %9 = zext i32 %8 to i64
  %10 = icmp ult i32 %8, 128
  br i1 %10, label %53, label %11
11:
  %12 = ptrtoint ptr %0 to i32
  br label %13
13:
  %14 = phi i32 [ 7, %11 ], [ %49, %48 ]
  %15 = shl nuw i32 1, %14
  %16 = and i32 %8, %15
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %48, label %18
18:
  %19 = lshr i32 %12, %14
  br label %20
20:
  %21 = phi i1 [ true, %18 ], [ false, %47 ]
  %22 = phi i32 [ 0, %18 ], [ 1, %47 ]
  %23 = sub i32 %19, %22
  %24 = shl i32 %23, 6
  %25 = add i32 %24, %14
  %26 = mul i32 %25, -1640531527
  %27 = lshr i32 %26, 16
  %28 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i32 12), i32 %27
  %29 = load ptr, ptr %28, align 4
  %30 = icmp eq ptr %29, null
  br i1 %30, label %47, label %31
31:
  %32 = phi ptr [ %45, %43 ], [ %29, %20 ]
  %33 = load ptr, ptr %32, align 128
  %34 = ptrtoint ptr %33 to i32
  %35 = sub i32 %12, %34
  %36 = getelementptr inbounds nuw i8, ptr %32, i32 4
  %37 = load i32, ptr %36, align 4
  %38 = getelementptr inbounds nuw i8, ptr %32, i32 43
  %39 = load i8, ptr %38, align 1
  %40 = zext i8 %39 to i32
  %41 = add i32 %37, %40
  %42 = icmp ult i32 %35, %41
  br i1 %42, label %53, label %43
43:
  %44 = getelementptr inbounds nuw i8, ptr %32, i32 28
  %45 = load ptr, ptr %44, align 4
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %31
47:
  br i1 %21, label %20, label %48
48:
  %49 = add nuw nsw i32 %14, 3
  %50 = zext nneg i32 %49 to i64
  %51 = lshr i64 %9, %50
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %53, label %13
53:
  %54 = phi ptr [ null, %1 ], [ null, %7 ], [ %32, %31 ], [ null, %48 ]
  ret ptr %54
}
define internal fastcc void @expose_targets(ptr %0, i32 %1) unnamed_addr #3 {
  br label %3
3:
  %4 = phi ptr [ %0, %2 ], [ %24, %23 ]
  %5 = phi i32 [ %1, %2 ], [ %26, %23 ]
  %6 = ptrtoint ptr %4 to i32
  %7 = sub i32 0, %6
  %8 = and i32 %7, 3
  %9 = or disjoint i32 %8, 4
  %10 = icmp ugt i32 %9, %5
  br i1 %10, label %11, label %14
11:
  %12 = load ptr, ptr @newly_exposed, align 4
  %13 = icmp eq ptr %12, null
  br i1 %13, label %22, label %23
14:
  %15 = phi i32 [ %20, %14 ], [ %9, %3 ]
  %16 = phi i32 [ %15, %14 ], [ %8, %3 ]
  %17 = getelementptr inbounds nuw i8, ptr %4, i32 %16
  %18 = load ptr, ptr %17, align 4
  %19 = tail call fastcc ptr @find(ptr %18) #19
  tail call fastcc void @mark_exposed(ptr %19) #19
  %20 = add i32 %15, 4
  %21 = icmp ugt i32 %20, %5
  br i1 %21, label %11, label %14
22:
  ret void
23:
  %24 = load ptr, ptr %12, align 128
  %25 = getelementptr inbounds nuw i8, ptr %12, i32 4
  %26 = load i32, ptr %25, align 4
  %27 = getelementptr inbounds nuw i8, ptr %12, i32 28
  %28 = load ptr, ptr %27, align 4
  store ptr %28, ptr @newly_exposed, align 4
  br label %3
}
define void @__rvcc_sanitize_globals(ptr %0, ptr readonly captures(address) %1, i32 %2, ptr readonly captures(address) %3, i32 %4) #5 {
  %6 = mul nuw nsw i32 %2, 12
  %7 = getelementptr inbounds nuw i8, ptr %1, i32 %6
  %8 = icmp eq i32 %2, 0
  br i1 %8, label %9, label %13
9:
  %10 = mul nuw nsw i32 %4, 12
  %11 = getelementptr inbounds nuw i8, ptr %3, i32 %10
  %12 = icmp eq i32 %4, 0
  br i1 %12, label %26, label %27
13:
  %14 = phi ptr [ %16, %13 ], [ %0, %5 ]
  %15 = phi ptr [ %24, %13 ], [ %1, %5 ]
  %16 = getelementptr inbounds nuw i8, ptr %14, i32 128
  %17 = load ptr, ptr %15, align 4
  %18 = getelementptr inbounds nuw i8, ptr %15, i32 4
  %19 = load i32, ptr %18, align 4
  %20 = getelementptr inbounds nuw i8, ptr %15, i32 8
  %21 = load ptr, ptr %20, align 4
  %22 = icmp eq ptr %21, null
  %23 = select i1 %22, i32 0, i32 16
  tail call fastcc void @begin_life(ptr %14, i8 zeroext 0, ptr %17, i32 %19, i32 %23, ptr %21) #19
  %24 = getelementptr inbounds nuw i8, ptr %15, i32 12
  %25 = icmp ult ptr %24, %7
  br i1 %25, label %13, label %9
26:
  ret void
27:
  %28 = phi ptr [ %54, %53 ], [ %3, %9 ]
  %29 = load i32, ptr %28, align 4
  %30 = and i32 %29, -127
  %31 = add i32 %30, -1
  %32 = inttoptr i32 %31 to ptr
  %33 = load ptr, ptr %32, align 128
  %34 = getelementptr inbounds nuw i8, ptr %28, i32 4
  %35 = load i32, ptr %34, align 4
  %36 = getelementptr inbounds nuw i8, ptr %33, i32 %35
  %37 = ptrtoint ptr %36 to i32
  %38 = and i32 %37, 3
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %40, label %53
40:
  %41 = tail call fastcc zeroext i1 @need_tags(ptr nonnull %32) #19
  br i1 %41, label %42, label %53
42:
  %43 = getelementptr inbounds nuw i8, ptr %28, i32 8
  %44 = load i32, ptr %43, align 4
  %45 = getelementptr inbounds nuw i8, ptr %32, i32 16
  %46 = load ptr, ptr %45, align 16
  %47 = lshr exact i32 %37, 2
  %48 = load ptr, ptr %32, align 128
  %49 = ptrtoint ptr %48 to i32
  %50 = lshr i32 %49, 2
  %51 = sub nsw i32 %47, %50
  %52 = getelementptr inbounds nuw i32, ptr %46, i32 %51
  store i32 %44, ptr %52, align 4
  br label %53
53:
  %54 = getelementptr inbounds nuw i8, ptr %28, i32 12
  %55 = icmp ult ptr %54, %11
  br i1 %55, label %27, label %26
}
define internal fastcc void @begin_life(ptr initializes((0, 8)) %0, i8 zeroext range(i8 0, 3) %1, ptr %2, i32 %3, i32 range(i32 0, 256) %4, ptr %5) unnamed_addr #6 {
  store ptr %2, ptr %0, align 128
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store i32 %3, ptr %7, align 4
  %8 = ptrtoint ptr %0 to i32
  %9 = add i32 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 40
  %11 = load i16, ptr %10, align 8
  %12 = zext i16 %11 to i32
  %13 = shl nuw nsw i32 %12, 1
  %14 = add i32 %9, %13
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i32 %14, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store ptr null, ptr %16, align 4
  %17 = getelementptr inbounds nuw i8, ptr %0, i32 16
  store ptr null, ptr %17, align 16
  %18 = getelementptr inbounds nuw i8, ptr %0, i32 20
  store ptr %5, ptr %18, align 4
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 42
  store i8 %1, ptr %19, align 2
  %20 = trunc nuw i32 %4 to i8
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 43
  store i8 %20, ptr %21, align 1
  %22 = getelementptr inbounds nuw i8, ptr %0, i32 45
  store i8 0, ptr %22, align 1
  %23 = getelementptr inbounds nuw i8, ptr %0, i32 44
  store i8 0, ptr %23, align 4
  %24 = add i32 %4, %3
  br label %25
25:
  %26 = phi i32 [ 7, %6 ], [ %29, %25 ]
  %27 = lshr i32 %24, %26
  %28 = icmp eq i32 %27, 0
  %29 = add nuw nsw i32 %26, 3
  br i1 %28, label %30, label %25
30:
  %31 = shl nuw i32 1, %26
  %32 = load i32, ptr @index, align 4
  %33 = or i32 %32, %31
  store i32 %33, ptr @index, align 4
  %34 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i32 4), align 4
  %35 = icmp eq ptr %34, null
  %36 = load ptr, ptr %0, align 128
  %37 = icmp ult ptr %36, %34
  %38 = select i1 %35, i1 true, i1 %37
  br i1 %38, label %39, label %42
39:
  store ptr %36, ptr getelementptr inbounds nuw (i8, ptr @index, i32 4), align 4
  %40 = load ptr, ptr %0, align 128
  %41 = load i32, ptr %7, align 4
  br label %42
42:
  %43 = phi i32 [ %41, %39 ], [ %3, %30 ]
  %44 = phi ptr [ %40, %39 ], [ %36, %30 ]
  %45 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i32 8), align 4
  %46 = getelementptr i8, ptr %44, i32 %43
  %47 = getelementptr i8, ptr %46, i32 %4
  %48 = icmp ugt ptr %45, %47
  %49 = select i1 %48, ptr %45, ptr %47
  store ptr %49, ptr getelementptr inbounds nuw (i8, ptr @index, i32 8), align 4
  %50 = load ptr, ptr %0, align 128
  %51 = ptrtoint ptr %50 to i32
  %52 = lshr i32 %51, %26
  %53 = shl i32 %52, 6
  %54 = add i32 %53, %26
  %55 = mul i32 %54, -1640531527
  %56 = lshr i32 %55, 16
  %57 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i32 12), i32 %56
  %58 = getelementptr inbounds nuw i8, ptr %0, i32 32
  store ptr %57, ptr %58, align 32
  %59 = load ptr, ptr %57, align 4
  %60 = getelementptr inbounds nuw i8, ptr %0, i32 28
  store ptr %59, ptr %60, align 4
  %61 = icmp eq ptr %59, null
  br i1 %61, label %65, label %62
62:
  %63 = getelementptr inbounds nuw i8, ptr %59, i32 32
  store ptr %60, ptr %63, align 32
  %64 = load ptr, ptr %58, align 32
  br label %65
65:
  %66 = phi ptr [ %64, %62 ], [ %57, %42 ]
  store ptr %0, ptr %66, align 4
  ret void
}
define internal fastcc zeroext i1 @need_tags(ptr captures(none) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %3 = load ptr, ptr %2, align 16
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %26
5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 44
  %7 = load i8, ptr %6, align 4, !range !9, !noundef !10
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %26, label %9
9:
  %10 = load ptr, ptr %0, align 128
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %12 = load i32, ptr %11, align 4
  %13 = getelementptr inbounds nuw i8, ptr %10, i32 %12
  %14 = ptrtoint ptr %13 to i32
  %15 = ptrtoint ptr %10 to i32
  %16 = and i32 %15, -4
  %17 = sub i32 %14, %16
  %18 = and i32 %17, -4
  %19 = add i32 %18, 4
  %20 = tail call ptr @__rvcc_malloc(i32 %19) #18
  store ptr %20, ptr %2, align 16
  %21 = icmp eq ptr %20, null
  br i1 %21, label %26, label %22
22:
  %23 = tail call ptr @__rvcc_memset(ptr nonnull %20, i32 0, i32 %19) #18
  %24 = load ptr, ptr %2, align 16
  %25 = icmp ne ptr %24, null
  br label %26
26:
  %27 = phi i1 [ false, %9 ], [ %25, %22 ], [ true, %1 ], [ false, %5 ]
  ret i1 %27
}
define i32 @__rvcc_sanitize_slot(ptr %0, i32 %1, ptr %2, i1 zeroext %3) #5 {
  %5 = select i1 %3, i32 16, i32 0
  %6 = tail call fastcc ptr @new_object(i8 zeroext 1, ptr %0, i32 %1, i32 %5, ptr %2) #19
  %7 = icmp eq ptr %6, null
  br i1 %7, label %16, label %8
8:
  br i1 %3, label %9, label %11
9:
  %10 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %6, i8 zeroext -1) #19
  br label %11
11:
  %12 = load ptr, ptr @newest_slot, align 4
  %13 = getelementptr inbounds nuw i8, ptr %6, i32 36
  store ptr %12, ptr %13, align 4
  store ptr %6, ptr @newest_slot, align 4
  %14 = getelementptr inbounds nuw i8, ptr %6, i32 8
  %15 = load i32, ptr %14, align 8
  br label %16
16:
  %17 = phi i32 [ %15, %11 ], [ 0, %4 ]
  ret i32 %17
}
define internal fastcc ptr @new_object(i8 zeroext range(i8 1, 3) %0, ptr %1, i32 %2, i32 range(i32 0, 256) %3, ptr %4) unnamed_addr #3 {
  %6 = load ptr, ptr @spare_records, align 4
  %7 = icmp eq ptr %6, null
  br i1 %7, label %15, label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i32 36
  %10 = load ptr, ptr %9, align 4
  store ptr %10, ptr @spare_records, align 4
  %11 = getelementptr inbounds nuw i8, ptr %6, i32 40
  %12 = load i16, ptr %11, align 8
  %13 = add i16 %12, 1
  %14 = and i16 %13, 63
  store i16 %14, ptr %11, align 8
  br label %34
15:
  %16 = load ptr, ptr @allocate_record.next, align 4
  %17 = load ptr, ptr @allocate_record.end, align 4
  %18 = icmp eq ptr %16, %17
  br i1 %18, label %19, label %28
19:
  %20 = tail call ptr @__rvcc_malloc(i32 8320) #18
  %21 = icmp eq ptr %20, null
  br i1 %21, label %36, label %22
22:
  %23 = ptrtoint ptr %20 to i32
  %24 = add i32 %23, 127
  %25 = and i32 %24, -128
  %26 = inttoptr i32 %25 to ptr
  %27 = getelementptr inbounds nuw i8, ptr %26, i32 8192
  store ptr %27, ptr @allocate_record.end, align 4
  br label %28
28:
  %29 = phi ptr [ %16, %15 ], [ %26, %22 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i32 128
  store ptr %30, ptr @allocate_record.next, align 4
  %31 = icmp eq ptr %29, null
  br i1 %31, label %36, label %32
32:
  %33 = getelementptr inbounds nuw i8, ptr %29, i32 40
  store i16 0, ptr %33, align 8
  br label %34
34:
  %35 = phi ptr [ %6, %8 ], [ %29, %32 ]
  tail call fastcc void @begin_life(ptr nonnull %35, i8 zeroext %0, ptr %1, i32 %2, i32 %3, ptr %4) #19
  br label %36
36:
  %37 = phi ptr [ %35, %34 ], [ null, %28 ], [ null, %19 ]
  ret ptr %37
}
define internal fastcc zeroext i1 @need_masks(ptr %0, i8 zeroext range(i8 -1, 1) %1) unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %4 = load ptr, ptr %3, align 4
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %29
6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 44
  %8 = load i8, ptr %7, align 4, !range !9, !noundef !10
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %29, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %12 = load i32, ptr %11, align 4
  %13 = add i32 %12, 4
  %14 = icmp ult i32 %13, 41
  br i1 %14, label %15, label %17
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 48
  store ptr %16, ptr %3, align 4
  br label %22
17:
  %18 = tail call ptr @__rvcc_malloc(i32 %13) #18
  store ptr %18, ptr %3, align 4
  %19 = icmp eq ptr %18, null
  br i1 %19, label %29, label %20
20:
  %21 = load i32, ptr %11, align 4
  br label %22
22:
  %23 = phi i32 [ %12, %15 ], [ %21, %20 ]
  %24 = phi ptr [ %16, %15 ], [ %18, %20 ]
  %25 = zext i8 %1 to i32
  %26 = tail call ptr @__rvcc_memset(ptr nonnull %24, i32 %25, i32 %23) #18
  %27 = load ptr, ptr %3, align 4
  %28 = icmp ne ptr %27, null
  br label %29
29:
  %30 = phi i1 [ false, %17 ], [ %28, %22 ], [ true, %2 ], [ false, %6 ]
  ret i1 %30
}
define ptr @__rvcc_sanitize_enter() #7 {
  %1 = load ptr, ptr @newest_slot, align 4
  ret ptr %1
}
define void @__rvcc_sanitize_leave(ptr readnone captures(address) %0) #5 {
  %2 = load ptr, ptr @newest_slot, align 4
  %3 = icmp ne ptr %2, null
  %4 = icmp ne ptr %2, %0
  %5 = and i1 %3, %4
  br i1 %5, label %6, label %14
6:
  %7 = phi ptr [ %10, %6 ], [ %2, %1 ]
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 36
  %9 = load ptr, ptr %8, align 4
  store ptr %9, ptr @newest_slot, align 4
  tail call fastcc void @end_life(ptr nonnull %7) #19
  %10 = load ptr, ptr @newest_slot, align 4
  %11 = icmp ne ptr %10, null
  %12 = icmp ne ptr %10, %0
  %13 = and i1 %11, %12
  br i1 %13, label %6, label %14
14:
  ret void
}
define void @__rvcc_sanitize_unwound(ptr readnone captures(address) %0) #5 {
  %2 = load ptr, ptr @newest_slot, align 4
  %3 = icmp eq ptr %2, null
  br i1 %3, label %13, label %4
4:
  %5 = phi ptr [ %11, %8 ], [ %2, %1 ]
  %6 = load ptr, ptr %5, align 128
  %7 = icmp ult ptr %6, %0
  br i1 %7, label %8, label %13
8:
  %9 = getelementptr inbounds nuw i8, ptr %5, i32 36
  %10 = load ptr, ptr %9, align 4
  store ptr %10, ptr @newest_slot, align 4
  tail call fastcc void @end_life(ptr nonnull %5) #19
  %11 = load ptr, ptr @newest_slot, align 4
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %4
13:
  ret void
}
define void @__rvcc_sanitize_forget(i32 %0) #5 {
  %2 = and i32 %0, 1
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %13, label %4
4:
  %5 = and i32 %0, -127
  %6 = add nsw i32 %5, -1
  %7 = inttoptr i32 %6 to ptr
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 8
  %9 = load i32, ptr %8, align 8
  %10 = icmp eq i32 %9, %0
  br i1 %10, label %11, label %13
11:
  tail call fastcc void @drop_shadows(ptr nonnull %7) #19
  %12 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %7, i8 zeroext -1) #19
  br label %13
13:
  ret void
}
define internal fastcc void @drop_shadows(ptr captures(address) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %3 = load ptr, ptr %2, align 4
  %4 = icmp eq ptr %3, null
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 48
  %6 = icmp eq ptr %3, %5
  %7 = select i1 %4, i1 true, i1 %6
  br i1 %7, label %9, label %8
8:
  tail call void @__rvcc_free(ptr nonnull %3) #18
  br label %9
9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %11 = load ptr, ptr %10, align 16
  %12 = icmp eq ptr %11, null
  br i1 %12, label %14, label %13
13:
  tail call void @__rvcc_free(ptr nonnull %11) #18
  br label %14
14:
  store ptr null, ptr %2, align 4
  store ptr null, ptr %10, align 16
  ret void
}
define [2 x i32] @__rvcc_sanitize_load(ptr %0, i32 %1, i32 %2, ptr %3) #5 {
  %5 = and i32 %1, -127
  %6 = add i32 %5, -1
  %7 = inttoptr i32 %6 to ptr
  %8 = and i32 %1, 1
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %25, label %10, !prof !21
10:
  %11 = getelementptr inbounds nuw i8, ptr %7, i32 8
  %12 = load i32, ptr %11, align 8
  %13 = icmp eq i32 %12, %1
  br i1 %13, label %14, label %25, !prof !22
14:
  %15 = load ptr, ptr %7, align 128
  %16 = ptrtoint ptr %0 to i32
  %17 = ptrtoint ptr %15 to i32
  %18 = sub i32 %16, %17
  %19 = getelementptr inbounds nuw i8, ptr %7, i32 4
  %20 = load i32, ptr %19, align 4
  %21 = icmp ule i32 %18, %20
  %22 = sub nuw i32 %20, %18
  %23 = icmp ule i32 %2, %22
  %24 = select i1 %21, i1 %23, i1 false
  br i1 %24, label %28, label %25, !prof !22
25:
  %26 = tail call fastcc ptr @reach_slowly(ptr %0, i32 %1, i32 %2, ptr %3, i32 0) #19
  %27 = icmp eq ptr %26, null
  br i1 %27, label %92, label %28
28:
  %29 = phi ptr [ %26, %25 ], [ %7, %14 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i32 12
  %31 = load ptr, ptr %30, align 4
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %35
33:
  %34 = ptrtoint ptr %0 to i32
  br label %76
35:
  %36 = load ptr, ptr %29, align 128
  %37 = ptrtoint ptr %0 to i32
  %38 = ptrtoint ptr %36 to i32
  %39 = sub i32 %37, %38
  %40 = getelementptr inbounds i8, ptr %31, i32 %39
  %41 = ptrtoint ptr %40 to i32
  %42 = and i32 %41, 3
  %43 = add i32 %42, %2
  %44 = icmp ugt i32 %43, 4
  br i1 %44, label %45, label %47, !prof !21
45:
  %46 = load i32, ptr %40, align 1
  br label %53
47:
  %48 = sub nsw i32 0, %42
  %49 = getelementptr inbounds i8, ptr %40, i32 %48
  %50 = load i32, ptr %49, align 4
  %51 = shl nuw nsw i32 %42, 3
  %52 = lshr i32 %50, %51
  br label %53
53:
  %54 = phi i32 [ %52, %47 ], [ %46, %45 ]
  %55 = shl i32 %2, 3
  %56 = sub i32 32, %55
  %57 = lshr i32 -1, %56
  %58 = and i32 %54, %57
  %59 = icmp eq i32 %58, 0
  br i1 %59, label %76, label %60, !prof !23
60:
  %61 = getelementptr inbounds nuw i8, ptr %29, i32 16
  %62 = load ptr, ptr %61, align 16
  %63 = icmp eq ptr %62, null
  br i1 %63, label %74, label %64
64:
  %65 = lshr i32 %37, 2
  %66 = lshr i32 %38, 2
  %67 = sub nsw i32 %65, %66
  %68 = getelementptr inbounds nuw i32, ptr %62, i32 %67
  %69 = load i32, ptr %68, align 4
  %70 = icmp eq i32 %69, 0
  %71 = and i32 %69, 1
  %72 = icmp ne i32 %71, 0
  %73 = or i1 %70, %72
  br i1 %73, label %74, label %92
74:
  %75 = ptrtoint ptr %3 to i32
  br label %92
76:
  %77 = phi i32 [ %34, %33 ], [ %37, %53 ]
  %78 = getelementptr inbounds nuw i8, ptr %29, i32 16
  %79 = load ptr, ptr %78, align 16
  %80 = icmp ne ptr %79, null
  %81 = and i32 %77, 3
  %82 = icmp eq i32 %81, 0
  %83 = and i1 %82, %80
  br i1 %83, label %84, label %92
84:
  %85 = lshr exact i32 %77, 2
  %86 = load ptr, ptr %29, align 128
  %87 = ptrtoint ptr %86 to i32
  %88 = lshr i32 %87, 2
  %89 = sub nsw i32 %85, %88
  %90 = getelementptr inbounds nuw i32, ptr %79, i32 %89
  %91 = load i32, ptr %90, align 4
  br label %92
92:
  %93 = phi i32 [ 0, %25 ], [ 0, %84 ], [ 0, %76 ], [ %58, %64 ], [ %58, %74 ]
  %94 = phi i32 [ 0, %25 ], [ %91, %84 ], [ 0, %76 ], [ %69, %64 ], [ %75, %74 ]
  %95 = insertvalue [2 x i32] poison, i32 %93, 0
  %96 = insertvalue [2 x i32] %95, i32 %94, 1
  ret [2 x i32] %96
}
define void @__rvcc_sanitize_store(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, i32 %5) #5 {
  %7 = alloca i32, align 4
  %8 = and i32 %1, -127
  %9 = add i32 %8, -1
  %10 = inttoptr i32 %9 to ptr
  %11 = and i32 %1, 1
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %28, label %13, !prof !21
13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i32 8
  %15 = load i32, ptr %14, align 8
  %16 = icmp eq i32 %15, %1
  br i1 %16, label %17, label %28, !prof !22
17:
  %18 = load ptr, ptr %10, align 128
  %19 = ptrtoint ptr %0 to i32
  %20 = ptrtoint ptr %18 to i32
  %21 = sub i32 %19, %20
  %22 = getelementptr inbounds nuw i8, ptr %10, i32 4
  %23 = load i32, ptr %22, align 4
  %24 = icmp ule i32 %21, %23
  %25 = sub nuw i32 %23, %21
  %26 = icmp ule i32 %2, %25
  %27 = select i1 %24, i1 %26, i1 false
  br i1 %27, label %31, label %28, !prof !22
28:
  %29 = tail call fastcc ptr @reach_slowly(ptr %0, i32 %1, i32 %2, ptr %3, i32 1) #19
  %30 = icmp eq ptr %29, null
  br i1 %30, label %72, label %31
31:
  %32 = phi ptr [ %29, %28 ], [ %10, %17 ]
  %33 = icmp eq i32 %4, 0
  br i1 %33, label %35, label %34, !prof !22
34:
  store i32 %4, ptr %7, align 4
  call fastcc void @store_masks(ptr nonnull %32, ptr %0, i32 %2, ptr %7, i32 %5) #19
  br label %72
35:
  %36 = getelementptr inbounds nuw i8, ptr %32, i32 12
  %37 = load ptr, ptr %36, align 4
  %38 = icmp eq ptr %37, null
  br i1 %38, label %67, label %39
39:
  %40 = load ptr, ptr %32, align 128
  %41 = ptrtoint ptr %0 to i32
  %42 = ptrtoint ptr %40 to i32
  %43 = sub i32 %41, %42
  %44 = getelementptr inbounds i8, ptr %37, i32 %43
  %45 = ptrtoint ptr %44 to i32
  %46 = and i32 %45, 3
  %47 = sub nsw i32 0, %46
  %48 = getelementptr inbounds i8, ptr %44, i32 %47
  %49 = shl i32 %2, 3
  %50 = sub i32 32, %49
  %51 = lshr i32 -1, %50
  %52 = shl nuw nsw i32 %46, 3
  %53 = shl i32 %51, %52
  %54 = xor i32 %53, -1
  %55 = load i32, ptr %48, align 4
  %56 = and i32 %55, %54
  store i32 %56, ptr %48, align 4
  %57 = add i32 %46, %2
  %58 = icmp ugt i32 %57, 4
  br i1 %58, label %59, label %67, !prof !21
59:
  %60 = shl i32 %57, 3
  %61 = sub i32 64, %60
  %62 = lshr i32 -1, %61
  %63 = xor i32 %62, -1
  %64 = getelementptr inbounds nuw i8, ptr %48, i32 4
  %65 = load i32, ptr %64, align 4
  %66 = and i32 %65, %63
  store i32 %66, ptr %64, align 4
  br label %67
67:
  %68 = getelementptr inbounds nuw i8, ptr %32, i32 16
  %69 = load ptr, ptr %68, align 16
  %70 = icmp eq ptr %69, null
  br i1 %70, label %72, label %71
71:
  tail call fastcc void @clear_tags(ptr nonnull %32, ptr %0, i32 %2) #19
  br label %72
72:
  ret void
}
define void @__rvcc_sanitize_store_pointer(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, i32 %5, ptr %6) #5 {
  %8 = alloca i32, align 4
  %9 = and i32 %1, -127
  %10 = add i32 %9, -1
  %11 = inttoptr i32 %10 to ptr
  %12 = and i32 %1, 1
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %29, label %14, !prof !21
14:
  %15 = getelementptr inbounds nuw i8, ptr %11, i32 8
  %16 = load i32, ptr %15, align 8
  %17 = icmp eq i32 %16, %1
  br i1 %17, label %18, label %29, !prof !22
18:
  %19 = load ptr, ptr %11, align 128
  %20 = ptrtoint ptr %0 to i32
  %21 = ptrtoint ptr %19 to i32
  %22 = sub i32 %20, %21
  %23 = getelementptr inbounds nuw i8, ptr %11, i32 4
  %24 = load i32, ptr %23, align 4
  %25 = icmp ule i32 %22, %24
  %26 = sub nuw i32 %24, %22
  %27 = icmp ule i32 %2, %26
  %28 = select i1 %25, i1 %27, i1 false
  br i1 %28, label %32, label %29, !prof !22
29:
  %30 = tail call fastcc ptr @reach_slowly(ptr %0, i32 %1, i32 %2, ptr %3, i32 1) #19
  %31 = icmp eq ptr %30, null
  br i1 %31, label %37, label %32
32:
  %33 = phi ptr [ %30, %29 ], [ %11, %18 ]
  %34 = getelementptr inbounds nuw i8, ptr %33, i32 44
  %35 = load i8, ptr %34, align 4, !range !9, !noundef !10
  %36 = trunc nuw i8 %35 to i1
  br i1 %36, label %37, label %38
37:
  tail call void @__rvcc_sanitize_expose(ptr %6, i32 %5, ptr null) #19
  br label %95
38:
  %39 = icmp eq i32 %4, 0
  br i1 %39, label %40, label %77, !prof !22
40:
  %41 = getelementptr inbounds nuw i8, ptr %33, i32 12
  %42 = load ptr, ptr %41, align 4
  %43 = icmp eq ptr %42, null
  br i1 %43, label %72, label %44
44:
  %45 = load ptr, ptr %33, align 128
  %46 = ptrtoint ptr %0 to i32
  %47 = ptrtoint ptr %45 to i32
  %48 = sub i32 %46, %47
  %49 = getelementptr inbounds i8, ptr %42, i32 %48
  %50 = ptrtoint ptr %49 to i32
  %51 = and i32 %50, 3
  %52 = sub nsw i32 0, %51
  %53 = getelementptr inbounds i8, ptr %49, i32 %52
  %54 = shl i32 %2, 3
  %55 = sub i32 32, %54
  %56 = lshr i32 -1, %55
  %57 = shl nuw nsw i32 %51, 3
  %58 = shl i32 %56, %57
  %59 = xor i32 %58, -1
  %60 = load i32, ptr %53, align 4
  %61 = and i32 %60, %59
  store i32 %61, ptr %53, align 4
  %62 = add i32 %51, %2
  %63 = icmp ugt i32 %62, 4
  br i1 %63, label %64, label %72, !prof !21
64:
  %65 = shl i32 %62, 3
  %66 = sub i32 64, %65
  %67 = lshr i32 -1, %66
  %68 = xor i32 %67, -1
  %69 = getelementptr inbounds nuw i8, ptr %53, i32 4
  %70 = load i32, ptr %69, align 4
  %71 = and i32 %70, %68
  store i32 %71, ptr %69, align 4
  br label %72
72:
  %73 = getelementptr inbounds nuw i8, ptr %33, i32 16
  %74 = load ptr, ptr %73, align 16
  %75 = icmp eq ptr %74, null
  br i1 %75, label %78, label %76
76:
  tail call fastcc void @clear_tags(ptr nonnull %33, ptr %0, i32 %2) #19
  br label %78
77:
  store i32 %4, ptr %8, align 4
  call fastcc void @store_masks(ptr nonnull %33, ptr %0, i32 %2, ptr %8, i32 %5) #19
  br label %95
78:
  %79 = and i32 %5, 1
  %80 = icmp ne i32 %79, 0
  %81 = ptrtoint ptr %0 to i32
  %82 = and i32 %81, 3
  %83 = icmp eq i32 %82, 0
  %84 = and i1 %83, %80
  br i1 %84, label %85, label %95
85:
  %86 = tail call fastcc zeroext i1 @need_tags(ptr nonnull %33) #19
  br i1 %86, label %87, label %95
87:
  %88 = load ptr, ptr %73, align 16
  %89 = lshr exact i32 %81, 2
  %90 = load ptr, ptr %33, align 128
  %91 = ptrtoint ptr %90 to i32
  %92 = lshr i32 %91, 2
  %93 = sub nsw i32 %89, %92
  %94 = getelementptr inbounds nuw i32, ptr %88, i32 %93
  store i32 %5, ptr %94, align 4
  br label %95
95:
  ret void
}
define i32 @__rvcc_sanitize_load_many(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4) #5 {
  %6 = and i32 %1, -127
  %7 = add i32 %6, -1
  %8 = inttoptr i32 %7 to ptr
  %9 = and i32 %1, 1
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %26, label %11, !prof !21
11:
  %12 = getelementptr inbounds nuw i8, ptr %8, i32 8
  %13 = load i32, ptr %12, align 8
  %14 = icmp eq i32 %13, %1
  br i1 %14, label %15, label %26, !prof !22
15:
  %16 = load ptr, ptr %8, align 128
  %17 = ptrtoint ptr %0 to i32
  %18 = ptrtoint ptr %16 to i32
  %19 = sub i32 %17, %18
  %20 = getelementptr inbounds nuw i8, ptr %8, i32 4
  %21 = load i32, ptr %20, align 4
  %22 = icmp ule i32 %19, %21
  %23 = sub nuw i32 %21, %19
  %24 = icmp ule i32 %2, %23
  %25 = select i1 %22, i1 %24, i1 false
  br i1 %25, label %28, label %26, !prof !22
26:
  %27 = tail call fastcc ptr @reach_slowly(ptr %0, i32 %1, i32 %2, ptr %3, i32 0) #19
  br label %28
28:
  %29 = phi ptr [ %27, %26 ], [ %8, %15 ]
  %30 = icmp eq ptr %4, null
  br i1 %30, label %75, label %31
31:
  %32 = icmp eq ptr %29, null
  br i1 %32, label %37, label %33
33:
  %34 = getelementptr inbounds nuw i8, ptr %29, i32 12
  %35 = load ptr, ptr %34, align 4
  %36 = icmp eq ptr %35, null
  br i1 %36, label %37, label %39
37:
  %38 = tail call ptr @__rvcc_memset(ptr nonnull %4, i32 0, i32 %2) #18
  br label %75
39:
  %40 = load ptr, ptr %29, align 128
  %41 = ptrtoint ptr %0 to i32
  %42 = ptrtoint ptr %40 to i32
  %43 = sub i32 %41, %42
  %44 = getelementptr inbounds i8, ptr %35, i32 %43
  %45 = tail call ptr @__rvcc_memcpy(ptr nonnull %4, ptr nonnull %44, i32 %2) #18
  %46 = icmp eq i32 %2, 0
  br i1 %46, label %75, label %47
47:
  %48 = phi i32 [ %73, %72 ], [ 0, %39 ]
  %49 = getelementptr inbounds nuw i8, ptr %4, i32 %48
  %50 = load i8, ptr %49, align 1
  %51 = icmp eq i8 %50, 0
  br i1 %51, label %72, label %52
52:
  %53 = getelementptr inbounds nuw i8, ptr %29, i32 16
  %54 = load ptr, ptr %53, align 16
  %55 = icmp eq ptr %54, null
  br i1 %55, label %70, label %56
56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i32 %48
  %58 = ptrtoint ptr %57 to i32
  %59 = lshr i32 %58, 2
  %60 = load ptr, ptr %29, align 128
  %61 = ptrtoint ptr %60 to i32
  %62 = lshr i32 %61, 2
  %63 = sub nsw i32 %59, %62
  %64 = getelementptr inbounds nuw i32, ptr %54, i32 %63
  %65 = load i32, ptr %64, align 4
  %66 = icmp eq i32 %65, 0
  %67 = and i32 %65, 1
  %68 = icmp ne i32 %67, 0
  %69 = or i1 %66, %68
  br i1 %69, label %70, label %75
70:
  %71 = ptrtoint ptr %3 to i32
  br label %75
72:
  %73 = add nuw i32 %48, 1
  %74 = icmp eq i32 %73, %2
  br i1 %74, label %75, label %47
75:
  %76 = phi i32 [ 0, %28 ], [ 0, %37 ], [ %65, %56 ], [ %71, %70 ], [ 0, %39 ], [ 0, %72 ]
  ret i32 %76
}
declare ptr @__rvcc_memset(ptr, i32, i32) #8
declare ptr @__rvcc_memcpy(ptr, ptr, i32) #8
define void @__rvcc_sanitize_store_many(ptr %0, i32 %1, i32 %2, ptr %3, ptr readonly captures(address_is_null) %4, i32 %5) #5 {
  %7 = and i32 %1, -127
  %8 = add i32 %7, -1
  %9 = inttoptr i32 %8 to ptr
  %10 = and i32 %1, 1
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %27, label %12, !prof !21
12:
  %13 = getelementptr inbounds nuw i8, ptr %9, i32 8
  %14 = load i32, ptr %13, align 8
  %15 = icmp eq i32 %14, %1
  br i1 %15, label %16, label %27, !prof !22
16:
  %17 = load ptr, ptr %9, align 128
  %18 = ptrtoint ptr %0 to i32
  %19 = ptrtoint ptr %17 to i32
  %20 = sub i32 %18, %19
  %21 = getelementptr inbounds nuw i8, ptr %9, i32 4
  %22 = load i32, ptr %21, align 4
  %23 = icmp ule i32 %20, %22
  %24 = sub nuw i32 %22, %20
  %25 = icmp ule i32 %2, %24
  %26 = select i1 %23, i1 %25, i1 false
  br i1 %26, label %30, label %27, !prof !22
27:
  %28 = tail call fastcc ptr @reach_slowly(ptr %0, i32 %1, i32 %2, ptr %3, i32 1) #19
  %29 = icmp eq ptr %28, null
  br i1 %29, label %35, label %30
30:
  %31 = phi ptr [ %28, %27 ], [ %9, %16 ]
  %32 = icmp eq ptr %4, null
  br i1 %32, label %34, label %33
33:
  tail call fastcc void @store_masks(ptr %31, ptr %0, i32 %2, ptr %4, i32 %5) #19
  br label %35
34:
  tail call fastcc void @define(ptr %31, ptr %0, i32 %2) #19
  br label %35
35:
  ret void
}
define internal fastcc void @store_masks(ptr nonnull %0, ptr %1, i32 %2, ptr nonnull readonly captures(none) %3, i32 %4) unnamed_addr #3 {
  tail call fastcc void @define(ptr %0, ptr %1, i32 %2) #19
  %6 = and i32 %4, 1
  %7 = icmp eq i32 %6, 0
  %8 = select i1 %7, i32 %4, i32 0
  %9 = icmp eq i32 %2, 0
  br i1 %9, label %13, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 16
  br label %14
13:
  ret void
14:
  %15 = phi i32 [ 0, %10 ], [ %40, %39 ]
  %16 = getelementptr inbounds nuw i8, ptr %3, i32 %15
  %17 = load i8, ptr %16, align 1
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %39, label %19
19:
  %20 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %0, i8 zeroext 0) #19
  br i1 %20, label %21, label %39
21:
  %22 = load i8, ptr %16, align 1
  %23 = getelementptr inbounds nuw i8, ptr %1, i32 %15
  %24 = load ptr, ptr %11, align 4
  %25 = load ptr, ptr %0, align 128
  %26 = ptrtoint ptr %23 to i32
  %27 = ptrtoint ptr %25 to i32
  %28 = sub i32 %26, %27
  %29 = getelementptr inbounds i8, ptr %24, i32 %28
  store i8 %22, ptr %29, align 1
  %30 = tail call fastcc zeroext i1 @need_tags(ptr nonnull %0) #19
  br i1 %30, label %31, label %39
31:
  %32 = load ptr, ptr %12, align 16
  %33 = lshr i32 %26, 2
  %34 = load ptr, ptr %0, align 128
  %35 = ptrtoint ptr %34 to i32
  %36 = lshr i32 %35, 2
  %37 = sub nsw i32 %33, %36
  %38 = getelementptr inbounds nuw i32, ptr %32, i32 %37
  store i32 %8, ptr %38, align 4
  br label %39
39:
  %40 = add nuw i32 %15, 1
  %41 = icmp eq i32 %40, %2
  br i1 %41, label %13, label %14
}
define internal fastcc void @define(ptr nonnull readonly captures(none) %0, ptr %1, i32 %2) unnamed_addr #3 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %5 = load ptr, ptr %4, align 4
  %6 = icmp eq ptr %5, null
  br i1 %6, label %14, label %7
7:
  %8 = load ptr, ptr %0, align 128
  %9 = ptrtoint ptr %1 to i32
  %10 = ptrtoint ptr %8 to i32
  %11 = sub i32 %9, %10
  %12 = getelementptr inbounds i8, ptr %5, i32 %11
  %13 = tail call ptr @__rvcc_memset(ptr nonnull %12, i32 0, i32 %2) #18
  br label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %16 = load ptr, ptr %15, align 16
  %17 = icmp eq ptr %16, null
  br i1 %17, label %19, label %18
18:
  tail call fastcc void @clear_tags(ptr %0, ptr %1, i32 %2) #19
  br label %19
19:
  ret void
}
define ptr @__rvcc_model_malloc(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 52), align 4
  %5 = tail call fastcc ptr @allocate(i32 %4, i1 zeroext false, ptr %0) #19
  ret ptr %5
}
define internal fastcc ptr @allocate(i32 %0, i1 zeroext %1, ptr %2) unnamed_addr #3 {
  %4 = icmp sgt i32 %0, -1
  br i1 %4, label %7, label %5
5:
  %6 = tail call fastcc ptr @watch_block(ptr null, i32 %0, i32 16, ptr %2) #19
  br label %15
7:
  %8 = add nuw i32 %0, 16
  %9 = tail call ptr @__rvcc_malloc(i32 %8) #18
  %10 = tail call fastcc ptr @watch_block(ptr %9, i32 %0, i32 16, ptr %2) #19
  %11 = icmp ne ptr %9, null
  %12 = and i1 %1, %11
  br i1 %12, label %13, label %15
13:
  %14 = tail call ptr @__rvcc_memset(ptr nonnull %9, i32 0, i32 %0) #18
  br label %15
15:
  %16 = phi ptr [ %6, %5 ], [ %10, %13 ], [ %10, %7 ]
  %17 = phi ptr [ null, %5 ], [ %9, %13 ], [ %9, %7 ]
  %18 = icmp eq ptr %16, null
  %19 = or i1 %1, %18
  br i1 %19, label %22, label %20
20:
  %21 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %16, i8 zeroext -1) #19
  br label %22
22:
  ret ptr %17
}
define ptr @__rvcc_model_calloc(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 52), align 4
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 76), align 4
  %7 = zext i32 %6 to i64
  %8 = mul nuw i64 %7, %5
  %9 = tail call i64 @llvm.umin.i64(i64 %8, i64 4294967295)
  %10 = trunc nuw i64 %9 to i32
  %11 = tail call fastcc ptr @allocate(i32 %10, i1 zeroext true, ptr %0) #19
  ret ptr %11
}
define noalias ptr @__rvcc_model_free(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call fastcc ptr @block_to_free(ptr %0) #19
  %5 = icmp eq ptr %4, null
  br i1 %5, label %8, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 24
  store ptr %0, ptr %7, align 8
  tail call fastcc void @end_life(ptr nonnull %4) #19
  br label %11
8:
  %9 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 52), align 4
  %10 = inttoptr i32 %9 to ptr
  tail call void @__rvcc_free(ptr %10) #18
  br label %11
11:
  ret ptr null
}
define internal fastcc ptr @block_to_free(ptr %0) unnamed_addr #3 {
  %2 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 48), align 8
  %3 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 52), align 4
  %4 = inttoptr i32 %3 to ptr
  %5 = icmp eq i32 %3, 0
  br i1 %5, label %35, label %6
6:
  %7 = and i32 %2, 1
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %13, label %9
9:
  %10 = and i32 %2, -127
  %11 = add nsw i32 %10, -1
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %35, label %16
13:
  %14 = tail call fastcc ptr @find(ptr nonnull %4) #19
  %15 = icmp eq ptr %14, null
  br i1 %15, label %35, label %21
16:
  %17 = inttoptr i32 %11 to ptr
  %18 = getelementptr inbounds nuw i8, ptr %17, i32 8
  %19 = load i32, ptr %18, align 8
  %20 = icmp eq i32 %19, %2
  br i1 %20, label %25, label %33
21:
  %22 = getelementptr inbounds nuw i8, ptr %14, i32 8
  %23 = load i32, ptr %22, align 8
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %33, label %25
25:
  %26 = phi ptr [ %17, %16 ], [ %14, %21 ]
  %27 = getelementptr inbounds nuw i8, ptr %26, i32 42
  %28 = load i8, ptr %27, align 2
  %29 = icmp eq i8 %28, 2
  br i1 %29, label %30, label %33
30:
  %31 = load ptr, ptr %26, align 128
  %32 = icmp eq ptr %31, %4
  br i1 %32, label %35, label %33
33:
  %34 = tail call fastcc ptr @culprit(ptr nonnull %4, i32 %2) #19
  tail call fastcc void @fail_free(ptr %0, ptr nonnull %4, ptr %34) #16
  unreachable
35:
  %36 = phi ptr [ null, %9 ], [ %26, %30 ], [ null, %13 ], [ null, %1 ]
  ret ptr %36
}
declare void @__rvcc_free(ptr) #8
define ptr @__rvcc_model_realloc(ptr %0, i32 %1, i32 %2) #5 {
  %4 = alloca %struct.object, align 128
  %5 = tail call fastcc ptr @block_to_free(ptr %0) #19
  %6 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 76), align 4
  store i32 0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 24), align 8
  %7 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 52), align 4
  %8 = inttoptr i32 %7 to ptr
  %9 = icmp eq i32 %7, 0
  br i1 %9, label %10, label %12
10:
  %11 = tail call fastcc ptr @allocate(i32 %6, i1 zeroext false, ptr %0) #19
  br label %73
12:
  %13 = icmp eq ptr %5, null
  br i1 %13, label %14, label %16
14:
  %15 = tail call ptr @__rvcc_realloc(ptr nonnull %8, i32 %6) #18
  br label %73
16:
  %17 = icmp eq i32 %6, 0
  br i1 %17, label %18, label %20
18:
  %19 = getelementptr inbounds nuw i8, ptr %5, i32 24
  store ptr %0, ptr %19, align 8
  tail call fastcc void @end_life(ptr nonnull %5) #19
  br label %73
20:
  %21 = icmp sgt i32 %6, -1
  br i1 %21, label %22, label %73
22:
  %23 = add nuw i32 %6, 16
  %24 = tail call ptr @__rvcc_malloc(i32 %23) #18
  %25 = icmp eq ptr %24, null
  br i1 %25, label %73, label %26
26:
  %27 = call ptr @__rvcc_memcpy(ptr nonnull %4, ptr nonnull %5, i32 128) #18
  %28 = getelementptr inbounds nuw i8, ptr %4, i32 12
  %29 = load ptr, ptr %28, align 4
  %30 = getelementptr inbounds nuw i8, ptr %5, i32 48
  %31 = icmp eq ptr %29, %30
  br i1 %31, label %32, label %34
32:
  %33 = getelementptr inbounds nuw i8, ptr %4, i32 48
  store ptr %33, ptr %28, align 4
  br label %34
34:
  %35 = getelementptr inbounds nuw i8, ptr %5, i32 32
  %36 = load ptr, ptr %35, align 32
  %37 = icmp eq ptr %36, null
  br i1 %37, label %46, label %38
38:
  %39 = getelementptr inbounds nuw i8, ptr %5, i32 28
  %40 = load ptr, ptr %39, align 4
  store ptr %40, ptr %36, align 4
  %41 = icmp eq ptr %40, null
  br i1 %41, label %45, label %42
42:
  %43 = load ptr, ptr %35, align 32
  %44 = getelementptr inbounds nuw i8, ptr %40, i32 32
  store ptr %43, ptr %44, align 32
  br label %45
45:
  store ptr null, ptr %35, align 32
  br label %46
46:
  call fastcc void @begin_life(ptr nonnull %5, i8 zeroext 2, ptr nonnull %24, i32 range(i32 1, 0) %6, i32 16, ptr %0) #19
  %47 = call fastcc zeroext i1 @need_masks(ptr nonnull %5, i8 zeroext -1) #19
  %48 = load ptr, ptr %4, align 128
  %49 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %50 = load i32, ptr %49, align 4
  %51 = call i32 @llvm.umin.i32(i32 range(i32 1, 0) %6, i32 %50)
  %52 = call ptr @__rvcc_memcpy(ptr nonnull %24, ptr %48, i32 %51) #18
  %53 = load ptr, ptr %4, align 128
  %54 = load i32, ptr %49, align 4
  %55 = call i32 @llvm.umin.i32(i32 range(i32 1, 0) %6, i32 %54)
  call fastcc void @copy_shadows(ptr nonnull %5, ptr nonnull %24, ptr nonnull %4, ptr %53, i32 %55) #19
  call fastcc void @drop_shadows(ptr nonnull %4) #19
  %56 = load ptr, ptr %4, align 128
  %57 = load i32, ptr %49, align 4
  %58 = getelementptr inbounds nuw i8, ptr %4, i32 43
  %59 = load i8, ptr %58, align 1
  %60 = zext i8 %59 to i32
  %61 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %62 = load ptr, ptr %61, align 4
  %63 = call fastcc ptr @new_object(i8 zeroext 2, ptr %56, i32 %57, i32 %60, ptr %62) #19
  %64 = icmp eq ptr %63, null
  br i1 %64, label %65, label %67
65:
  %66 = load ptr, ptr %4, align 128
  call void @__rvcc_free(ptr %66) #18
  br label %70
67:
  %68 = getelementptr inbounds nuw i8, ptr %63, i32 45
  store i8 1, ptr %68, align 1
  %69 = getelementptr inbounds nuw i8, ptr %63, i32 24
  store ptr %0, ptr %69, align 8
  call fastcc void @end_life(ptr nonnull %63) #19
  br label %70
70:
  %71 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %72 = load i32, ptr %71, align 8
  store i32 %72, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 24), align 8
  br label %73
73:
  %74 = phi ptr [ null, %18 ], [ %11, %10 ], [ %15, %14 ], [ %24, %70 ], [ null, %22 ], [ null, %20 ]
  ret ptr %74
}
declare ptr @__rvcc_realloc(ptr, i32) #8
define noalias ptr @__rvcc_model_aligned_alloc(ptr %0, i32 %1, i32 %2) #5 {
  %4 = inttoptr i32 %2 to ptr
  %5 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 76), align 4
  %6 = tail call fastcc ptr @watch_block(ptr %4, i32 %5, i32 0, ptr %0) #19
  %7 = icmp eq ptr %6, null
  br i1 %7, label %10, label %8
8:
  %9 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %6, i8 zeroext -1) #19
  br label %10
10:
  ret ptr null
}
define internal fastcc ptr @watch_block(ptr %0, i32 %1, i32 range(i32 0, 17) %2, ptr %3) unnamed_addr #3 {
  %5 = icmp eq ptr %0, null
  br i1 %5, label %12, label %6
6:
  %7 = tail call fastcc ptr @new_object(i8 zeroext 2, ptr nonnull %0, i32 %1, i32 %2, ptr %3) #19
  %8 = icmp eq ptr %7, null
  br i1 %8, label %12, label %9
9:
  %10 = getelementptr inbounds nuw i8, ptr %7, i32 8
  %11 = load i32, ptr %10, align 8
  br label %12
12:
  %13 = phi ptr [ %7, %9 ], [ null, %6 ], [ null, %4 ]
  %14 = phi i32 [ %11, %9 ], [ 0, %6 ], [ 0, %4 ]
  store i32 %14, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 24), align 8
  ret ptr %13
}
define noalias ptr @__rvcc_model_memmove(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  %5 = tail call fastcc ptr @reach_argument(ptr %0, i32 1, i32 %4, i32 0) #19
  %6 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  %7 = tail call fastcc ptr @reach_argument(ptr %0, i32 0, i32 %6, i32 1) #19
  %8 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 52), align 4
  %9 = inttoptr i32 %8 to ptr
  %10 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 76), align 4
  %11 = inttoptr i32 %10 to ptr
  %12 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  tail call fastcc void @copy_shadows(ptr %7, ptr %9, ptr %5, ptr %11, i32 %12) #19
  ret ptr null
}
define internal fastcc ptr @reach_argument(ptr %0, i32 %1, i32 %2, i32 range(i32 0, 2) %3) unnamed_addr #3 {
  %5 = icmp eq i32 %2, 0
  br i1 %5, label %34, label %6
6:
  %7 = getelementptr inbounds %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %1
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 20
  %9 = load i32, ptr %8, align 4
  %10 = inttoptr i32 %9 to ptr
  %11 = getelementptr inbounds nuw i8, ptr %7, i32 16
  %12 = load i32, ptr %11, align 8
  %13 = and i32 %12, -127
  %14 = add i32 %13, -1
  %15 = inttoptr i32 %14 to ptr
  %16 = and i32 %12, 1
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %32, label %18, !prof !21
18:
  %19 = getelementptr inbounds nuw i8, ptr %15, i32 8
  %20 = load i32, ptr %19, align 8
  %21 = icmp eq i32 %20, %12
  br i1 %21, label %22, label %32, !prof !22
22:
  %23 = load ptr, ptr %15, align 128
  %24 = ptrtoint ptr %23 to i32
  %25 = sub i32 %9, %24
  %26 = getelementptr inbounds nuw i8, ptr %15, i32 4
  %27 = load i32, ptr %26, align 4
  %28 = icmp ule i32 %25, %27
  %29 = sub nuw i32 %27, %25
  %30 = icmp ule i32 %2, %29
  %31 = select i1 %28, i1 %30, i1 false
  br i1 %31, label %34, label %32, !prof !22
32:
  %33 = tail call fastcc ptr @reach_slowly(ptr %10, i32 %12, i32 %2, ptr %0, i32 range(i32 0, 2) %3) #19
  br label %34
34:
  %35 = phi ptr [ null, %4 ], [ %33, %32 ], [ %15, %22 ]
  ret ptr %35
}
define internal fastcc void @copy_shadows(ptr %0, ptr %1, ptr readonly captures(address_is_null) %2, ptr %3, i32 %4) unnamed_addr #3 {
  %6 = icmp eq ptr %0, null
  br i1 %6, label %11, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 44
  %9 = load i8, ptr %8, align 4, !range !9, !noundef !10
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  tail call fastcc void @expose_targets(ptr %3, i32 %4) #19
  br label %105
12:
  %13 = icmp eq ptr %2, null
  br i1 %13, label %35, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %2, i32 12
  %16 = load ptr, ptr %15, align 4
  %17 = icmp eq ptr %16, null
  br i1 %17, label %35, label %18
18:
  %19 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %0, i8 zeroext 0) #19
  br i1 %19, label %20, label %35
20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %22 = load ptr, ptr %21, align 4
  %23 = load ptr, ptr %0, align 128
  %24 = ptrtoint ptr %1 to i32
  %25 = ptrtoint ptr %23 to i32
  %26 = sub i32 %24, %25
  %27 = getelementptr inbounds i8, ptr %22, i32 %26
  %28 = load ptr, ptr %15, align 4
  %29 = load ptr, ptr %2, align 128
  %30 = ptrtoint ptr %3 to i32
  %31 = ptrtoint ptr %29 to i32
  %32 = sub i32 %30, %31
  %33 = getelementptr inbounds i8, ptr %28, i32 %32
  %34 = tail call ptr @__rvcc_memmove(ptr %27, ptr %33, i32 %4) #18
  br label %50
35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %37 = load ptr, ptr %36, align 4
  %38 = icmp eq ptr %37, null
  br i1 %38, label %46, label %39
39:
  %40 = load ptr, ptr %0, align 128
  %41 = ptrtoint ptr %1 to i32
  %42 = ptrtoint ptr %40 to i32
  %43 = sub i32 %41, %42
  %44 = getelementptr inbounds i8, ptr %37, i32 %43
  %45 = tail call ptr @__rvcc_memset(ptr nonnull %44, i32 0, i32 %4) #18
  br label %46
46:
  br i1 %13, label %96, label %47
47:
  %48 = ptrtoint ptr %1 to i32
  %49 = ptrtoint ptr %3 to i32
  br label %50
50:
  %51 = phi i32 [ %49, %47 ], [ %30, %20 ]
  %52 = phi i32 [ %48, %47 ], [ %24, %20 ]
  %53 = sub i32 0, %52
  %54 = and i32 %53, 3
  %55 = sub i32 %52, %51
  %56 = and i32 %55, 3
  %57 = icmp ne i32 %56, 0
  %58 = getelementptr inbounds nuw i8, ptr %2, i32 16
  %59 = load ptr, ptr %58, align 16
  %60 = icmp eq ptr %59, null
  %61 = or i1 %57, %60
  %62 = or disjoint i32 %54, 4
  %63 = icmp ult i32 %4, %62
  %64 = select i1 %61, i1 true, i1 %63
  br i1 %64, label %96, label %65
65:
  %66 = tail call fastcc zeroext i1 @need_tags(ptr nonnull %0) #19
  br i1 %66, label %67, label %96
67:
  %68 = sub nuw i32 %4, %54
  %69 = and i32 %68, -4
  %70 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %71 = load ptr, ptr %70, align 16
  %72 = getelementptr inbounds nuw i8, ptr %1, i32 %54
  %73 = ptrtoint ptr %72 to i32
  %74 = lshr i32 %73, 2
  %75 = load ptr, ptr %0, align 128
  %76 = ptrtoint ptr %75 to i32
  %77 = lshr i32 %76, 2
  %78 = sub nsw i32 %74, %77
  %79 = getelementptr inbounds nuw i32, ptr %71, i32 %78
  %80 = load ptr, ptr %58, align 16
  %81 = getelementptr inbounds nuw i8, ptr %3, i32 %54
  %82 = ptrtoint ptr %81 to i32
  %83 = lshr i32 %82, 2
  %84 = load ptr, ptr %2, align 128
  %85 = ptrtoint ptr %84 to i32
  %86 = lshr i32 %85, 2
  %87 = sub nsw i32 %83, %86
  %88 = getelementptr inbounds nuw i32, ptr %80, i32 %87
  %89 = tail call ptr @__rvcc_memmove(ptr %79, ptr %88, i32 %69) #18
  %90 = icmp eq i32 %54, 0
  br i1 %90, label %92, label %91
91:
  tail call fastcc void @clear_tags(ptr %0, ptr %1, i32 %54) #19
  br label %92
92:
  %93 = or disjoint i32 %69, %54
  %94 = getelementptr inbounds nuw i8, ptr %1, i32 %93
  %95 = sub i32 %4, %93
  br label %96
96:
  %97 = phi i32 [ %95, %92 ], [ %4, %65 ], [ %4, %46 ], [ %4, %50 ]
  %98 = phi ptr [ %94, %92 ], [ %1, %65 ], [ %1, %46 ], [ %1, %50 ]
  %99 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %100 = load ptr, ptr %99, align 16
  %101 = icmp ne ptr %100, null
  %102 = icmp ne i32 %97, 0
  %103 = select i1 %101, i1 %102, i1 false
  br i1 %103, label %104, label %105
104:
  tail call fastcc void @clear_tags(ptr %0, ptr %98, i32 %97) #19
  br label %105
105:
  ret void
}
define noalias ptr @__rvcc_model_memset(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  tail call fastcc void @writes(ptr %0, i32 0, i32 %4) #19
  ret ptr null
}
define internal fastcc void @writes(ptr %0, i32 %1, i32 %2) unnamed_addr #3 {
  %4 = tail call fastcc ptr @reach_argument(ptr %0, i32 %1, i32 %2, i32 1) #19
  %5 = icmp eq ptr %4, null
  br i1 %5, label %11, label %6
6:
  %7 = getelementptr inbounds %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %1
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 20
  %9 = load i32, ptr %8, align 4
  %10 = inttoptr i32 %9 to ptr
  tail call fastcc void @define(ptr %4, ptr %10, i32 %2) #19
  br label %11
11:
  ret void
}
define noalias ptr @__rvcc_model_memcmp(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  %5 = tail call fastcc ptr @reach_argument(ptr %0, i32 0, i32 %4, i32 0) #19
  %6 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  %7 = tail call fastcc ptr @reach_argument(ptr %0, i32 1, i32 %6, i32 0) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_va_start(ptr %0, i32 %1, i32 %2) #5 {
  tail call fastcc void @fills(ptr %0) #19
  ret ptr null
}
define internal fastcc void @fills(ptr %0) unnamed_addr #3 {
  %2 = tail call fastcc ptr @reach_argument(ptr %0, i32 0, i32 1, i32 1) #19
  %3 = icmp eq ptr %2, null
  br i1 %3, label %13, label %4
4:
  %5 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 52), align 4
  %6 = inttoptr i32 %5 to ptr
  %7 = load ptr, ptr %2, align 128
  %8 = getelementptr inbounds nuw i8, ptr %2, i32 4
  %9 = load i32, ptr %8, align 4
  %10 = getelementptr inbounds nuw i8, ptr %7, i32 %9
  %11 = ptrtoint ptr %10 to i32
  %12 = sub i32 %11, %5
  tail call fastcc void @define(ptr %2, ptr %6, i32 %12) #19
  br label %13
13:
  ret void
}
define noalias ptr @__rvcc_model_strlen(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call fastcc i32 @uses_text(ptr %0, i32 0, i32 -1) #19
  ret ptr null
}
define internal fastcc i32 @uses_text(ptr %0, i32 %1, i32 %2) unnamed_addr #3 {
  %4 = tail call fastcc i32 @measure(ptr %0, i32 %1, i32 %2, i32 0) #19
  %5 = add i32 %4, 1
  %6 = tail call i32 @llvm.umin.i32(i32 %5, i32 %2)
  tail call fastcc void @uses(ptr %0, i32 %1, i32 %6) #19
  ret i32 %4
}
define noalias ptr @__rvcc_model_strcmp(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call fastcc i32 @uses_text(ptr %0, i32 0, i32 -1) #19
  %5 = tail call fastcc i32 @uses_text(ptr %0, i32 1, i32 -1) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strcpy(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call fastcc i32 @uses_text(ptr %0, i32 1, i32 -1) #19
  %5 = add i32 %4, 1
  tail call fastcc void @writes(ptr %0, i32 0, i32 %5) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strncpy(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  %5 = tail call fastcc i32 @uses_text(ptr %0, i32 1, i32 %4) #19
  %6 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  tail call fastcc void @writes(ptr %0, i32 0, i32 %6) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strcat(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call fastcc i32 @uses_text(ptr %0, i32 0, i32 -1) #19
  %5 = tail call fastcc i32 @uses_text(ptr %0, i32 1, i32 -1) #19
  %6 = add i32 %4, 1
  %7 = add i32 %6, %5
  tail call fastcc void @writes(ptr %0, i32 0, i32 %7) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strncat(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call fastcc i32 @uses_text(ptr %0, i32 0, i32 -1) #19
  %5 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  %6 = tail call fastcc i32 @uses_text(ptr %0, i32 1, i32 %5) #19
  %7 = add i32 %4, 1
  %8 = add i32 %7, %6
  tail call fastcc void @writes(ptr %0, i32 0, i32 %8) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strdup(ptr %0, i32 %1, i32 %2) #5 {
  %4 = inttoptr i32 %2 to ptr
  %5 = tail call fastcc i32 @uses_text(ptr %0, i32 0, i32 -1) #19
  %6 = add i32 %5, 1
  %7 = tail call fastcc ptr @watch_block(ptr %4, i32 %6, i32 0, ptr %0) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_getarray(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call i32 @llvm.smax.i32(i32 %2, i32 0)
  %5 = shl i32 %4, 2
  tail call fastcc void @writes(ptr %0, i32 0, i32 %5) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_putarray(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 52), align 4
  %5 = tail call i32 @llvm.smax.i32(i32 %4, i32 0)
  %6 = shl i32 %5, 2
  tail call fastcc void @uses(ptr %0, i32 1, i32 %6) #19
  ret ptr null
}
define internal fastcc void @uses(ptr %0, i32 %1, i32 %2) unnamed_addr #3 {
  %4 = tail call fastcc ptr @reach_argument(ptr %0, i32 %1, i32 %2, i32 0) #19
  %5 = icmp eq ptr %4, null
  br i1 %5, label %31, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 12
  %8 = load ptr, ptr %7, align 4
  %9 = icmp eq ptr %8, null
  br i1 %9, label %31, label %10
10:
  %11 = getelementptr inbounds %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %1
  %12 = getelementptr inbounds nuw i8, ptr %11, i32 20
  %13 = load i32, ptr %12, align 4
  %14 = inttoptr i32 %13 to ptr
  %15 = getelementptr inbounds nuw i8, ptr %14, i32 %2
  %16 = icmp eq i32 %2, 0
  br i1 %16, label %31, label %17
17:
  %18 = load ptr, ptr %4, align 128
  %19 = ptrtoint ptr %18 to i32
  br label %20
20:
  %21 = phi ptr [ %14, %17 ], [ %29, %28 ]
  %22 = ptrtoint ptr %21 to i32
  %23 = sub i32 %22, %19
  %24 = getelementptr inbounds i8, ptr %8, i32 %23
  %25 = load i8, ptr %24, align 1
  %26 = icmp eq i8 %25, 0
  br i1 %26, label %28, label %27
27:
  tail call fastcc void @fail_unwritten(ptr %0, ptr %21, ptr %4) #16
  unreachable
28:
  %29 = getelementptr inbounds nuw i8, ptr %21, i32 1
  %30 = icmp ult ptr %29, %15
  br i1 %30, label %20, label %31
31:
  ret void
}
define noalias ptr @__rvcc_model_fgets(ptr %0, i32 %1, i32 %2) #5 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %6, label %5
5:
  tail call fastcc void @wrote_text(ptr %0, i32 0) #19
  br label %6
6:
  ret ptr null
}
define internal fastcc void @wrote_text(ptr %0, i32 %1) unnamed_addr #5 {
  %3 = tail call fastcc i32 @measure(ptr %0, i32 %1, i32 -1, i32 1) #19
  %4 = add i32 %3, 1
  tail call fastcc void @writes(ptr %0, i32 %1, i32 %4) #19
  ret void
}
define noalias ptr @__rvcc_model_fread(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 76), align 4
  %5 = mul i32 %4, %2
  tail call fastcc void @writes(ptr %0, i32 0, i32 %5) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_fwrite(ptr %0, i32 %1, i32 %2) #5 {
  %4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 76), align 4
  %5 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 100), align 4
  %6 = mul i32 %5, %4
  %7 = tail call fastcc ptr @reach_argument(ptr %0, i32 0, i32 %6, i32 0) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_printf(ptr %0, i32 %1, i32 %2) #5 {
  tail call fastcc void @prints(ptr %0, i32 0, i32 %1) #19
  ret ptr null
}
define internal fastcc void @prints(ptr %0, i32 range(i32 0, 3) %1, i32 %2) unnamed_addr #3 {
  %4 = alloca ptr, align 4
  %5 = alloca %struct.directive, align 4
  %6 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %1
  %7 = getelementptr inbounds nuw i8, ptr %6, i32 20
  %8 = load i32, ptr %7, align 4
  %9 = inttoptr i32 %8 to ptr
  store ptr %9, ptr %4, align 4
  %10 = tail call fastcc i32 @uses_text(ptr %0, i32 %1, i32 -1) #19
  %11 = call fastcc zeroext i1 @next_directive(ptr %4, ptr %5) #19
  br i1 %11, label %12, label %53
12:
  %13 = getelementptr inbounds nuw i8, ptr %5, i32 21
  %14 = getelementptr inbounds nuw i8, ptr %5, i32 12
  %15 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %16 = getelementptr inbounds nuw i8, ptr %5, i32 16
  br label %17
17:
  %18 = phi i32 [ %1, %12 ], [ %26, %51 ]
  %19 = load i8, ptr %13, align 1
  %20 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %19, ptr nonnull @.str.19) #19
  br i1 %20, label %23, label %21
21:
  %22 = add i32 %18, 1
  tail call fastcc void @expose_arguments(i32 %22, i32 %2) #19
  br label %53
23:
  %24 = load i32, ptr %5, align 4
  %25 = add i32 %24, %18
  %26 = add i32 %25, 1
  %27 = icmp ult i32 %26, %2
  br i1 %27, label %28, label %53
28:
  %29 = load i8, ptr %14, align 4, !range !9, !noundef !10
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %31, label %35
31:
  %32 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %25
  %33 = getelementptr inbounds nuw i8, ptr %32, i32 20
  %34 = load i32, ptr %33, align 4
  br label %37
35:
  %36 = load i32, ptr %15, align 4
  br label %37
37:
  %38 = phi i32 [ %34, %31 ], [ %36, %35 ]
  %39 = icmp eq i8 %19, 115
  %40 = load i32, ptr %16, align 4
  %41 = icmp ne i32 %40, 8
  %42 = select i1 %39, i1 %41, i1 false
  br i1 %42, label %43, label %51
43:
  %44 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %26
  %45 = getelementptr inbounds nuw i8, ptr %44, i32 20
  %46 = load i32, ptr %45, align 4
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %51, label %48
48:
  %49 = tail call i32 @llvm.smax.i32(i32 %38, i32 -1)
  %50 = tail call fastcc i32 @uses_text(ptr %0, i32 %26, i32 %49) #19
  br label %51
51:
  %52 = call fastcc zeroext i1 @next_directive(ptr %4, ptr %5) #19
  br i1 %52, label %17, label %53
53:
  ret void
}
define noalias ptr @__rvcc_model_fprintf(ptr %0, i32 %1, i32 %2) #5 {
  tail call fastcc void @prints(ptr %0, i32 1, i32 %1) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_snprintf(ptr %0, i32 %1, i32 %2) #5 {
  tail call fastcc void @prints(ptr %0, i32 2, i32 %1) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_sprintf_result(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call i32 @llvm.smax.i32(i32 %2, i32 -1)
  %5 = add nsw i32 %4, 1
  tail call fastcc void @writes(ptr %0, i32 0, i32 %5) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_snprintf_result(ptr %0, i32 %1, i32 %2) #5 {
  %4 = tail call i32 @llvm.smax.i32(i32 %2, i32 -1)
  %5 = add nsw i32 %4, 1
  %6 = load i32, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 76), align 4
  %7 = tail call i32 @llvm.umin.i32(i32 %5, i32 %6)
  tail call fastcc void @writes(ptr %0, i32 0, i32 %7) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_scanf(ptr %0, i32 %1, i32 %2) #5 {
  tail call fastcc void @scanned(ptr %0, i32 0, i32 %1, i32 %2) #19
  ret ptr null
}
define internal fastcc void @scanned(ptr %0, i32 range(i32 0, 2) %1, i32 %2, i32 %3) unnamed_addr #3 {
  %5 = alloca ptr, align 4
  %6 = alloca %struct.directive, align 4
  %7 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %1
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 20
  %9 = load i32, ptr %8, align 4
  %10 = inttoptr i32 %9 to ptr
  store ptr %10, ptr %5, align 4
  %11 = call fastcc zeroext i1 @next_directive(ptr %5, ptr %6) #19
  br i1 %11, label %12, label %70
12:
  %13 = getelementptr inbounds nuw i8, ptr %6, i32 21
  %14 = getelementptr inbounds nuw i8, ptr %6, i32 16
  %15 = getelementptr inbounds nuw i8, ptr %6, i32 20
  %16 = getelementptr inbounds nuw i8, ptr %6, i32 4
  br label %17
17:
  %18 = phi i32 [ %1, %12 ], [ %68, %66 ]
  %19 = phi i32 [ %3, %12 ], [ %67, %66 ]
  %20 = load i8, ptr %13, align 1
  %21 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %20, ptr nonnull @.str.23) #19
  %22 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %20, ptr nonnull @.str.24) #19
  %23 = select i1 %21, i1 true, i1 %22
  br i1 %23, label %26, label %24
24:
  %25 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %20, ptr nonnull @.str.25) #19
  br i1 %25, label %26, label %30
26:
  %27 = load i32, ptr %14, align 4
  %28 = icmp eq i32 %27, 8
  %29 = select i1 %21, i1 %28, i1 false
  br i1 %29, label %30, label %32
30:
  %31 = add i32 %18, 1
  tail call fastcc void @expose_arguments(i32 %31, i32 %2) #19
  br label %70
32:
  %33 = load i32, ptr %6, align 4
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %35, label %66
35:
  %36 = add i32 %18, 1
  %37 = icmp ult i32 %36, %2
  br i1 %37, label %38, label %70
38:
  %39 = load i8, ptr %15, align 4, !range !9, !noundef !10
  %40 = trunc nuw i8 %39 to i1
  br i1 %22, label %41, label %44
41:
  %42 = tail call i32 @llvm.umax.i32(i32 %27, i32 4)
  %43 = select i1 %40, i32 16, i32 %42
  br label %47
44:
  br i1 %40, label %49, label %45
45:
  %46 = tail call i32 @llvm.umin.i32(i32 %27, i32 4)
  br label %47
47:
  %48 = phi i32 [ %46, %45 ], [ %43, %41 ]
  store i32 %48, ptr %14, align 4
  br label %49
49:
  %50 = phi i32 [ %27, %44 ], [ %48, %47 ]
  %51 = icmp eq i8 %20, 110
  br i1 %51, label %52, label %53
52:
  tail call fastcc void @writes(ptr %0, i32 %36, i32 %50) #19
  br label %66
53:
  %54 = add nsw i32 %19, -1
  %55 = icmp slt i32 %19, 1
  br i1 %55, label %70, label %56
56:
  %57 = icmp eq i8 %20, 99
  br i1 %57, label %58, label %61
58:
  %59 = load i32, ptr %16, align 4
  %60 = tail call i32 @llvm.smax.i32(i32 %59, i32 1)
  tail call fastcc void @writes(ptr %0, i32 %36, i32 %60) #19
  br label %66
61:
  br i1 %21, label %62, label %63
62:
  tail call fastcc void @wrote_text(ptr %0, i32 %36) #19
  br label %66
63:
  %64 = icmp eq i8 %20, 112
  %65 = select i1 %64, i32 4, i32 %50
  tail call fastcc void @writes(ptr %0, i32 %36, i32 %65) #19
  br label %66
66:
  %67 = phi i32 [ %54, %58 ], [ %54, %62 ], [ %19, %32 ], [ %54, %63 ], [ %19, %52 ]
  %68 = phi i32 [ %36, %58 ], [ %36, %62 ], [ %18, %32 ], [ %36, %63 ], [ %36, %52 ]
  %69 = call fastcc zeroext i1 @next_directive(ptr %5, ptr %6) #19
  br i1 %69, label %17, label %70
70:
  ret void
}
define noalias ptr @__rvcc_model_fscanf(ptr %0, i32 %1, i32 %2) #5 {
  tail call fastcc void @scanned(ptr %0, i32 1, i32 %1, i32 %2) #19
  ret ptr null
}
declare void @llvm.va_start.p0(ptr) #9
declare i32 @__rvcc_vsnprintf(ptr, i32, ptr, ptr) #8
declare void @__rvcc_report(ptr, ptr, i32) #10
declare i32 @__rvcc_snprintf(ptr, i32, ptr, ...) #8
declare ptr @__rvcc_malloc(i32) #8
define internal fastcc void @end_life(ptr initializes((8, 12)) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 42
  %3 = load i8, ptr %2, align 2
  %4 = icmp eq i8 %3, 2
  %5 = select i1 %4, ptr @dead_blocks, ptr @dead_slots
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i32 0, ptr %6, align 8
  tail call fastcc void @drop_shadows(ptr %0) #19
  %7 = load i8, ptr %2, align 2
  %8 = icmp eq i8 %7, 2
  br i1 %8, label %9, label %15
9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %11 = load i32, ptr %10, align 4
  %12 = select i1 %4, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i32 12), ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i32 12)
  %13 = load i32, ptr %12, align 4
  %14 = add i32 %13, %11
  store i32 %14, ptr %12, align 4
  br label %27
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 32
  %17 = load ptr, ptr %16, align 32
  %18 = icmp eq ptr %17, null
  br i1 %18, label %27, label %19
19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %21 = load ptr, ptr %20, align 4
  store ptr %21, ptr %17, align 4
  %22 = icmp eq ptr %21, null
  br i1 %22, label %26, label %23
23:
  %24 = load ptr, ptr %16, align 32
  %25 = getelementptr inbounds nuw i8, ptr %21, i32 32
  store ptr %24, ptr %25, align 32
  br label %26
26:
  store ptr null, ptr %16, align 32
  br label %27
27:
  %28 = select i1 %4, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i32 8), ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i32 8)
  %29 = load i32, ptr %28, align 4
  %30 = add i32 %29, 1
  store i32 %30, ptr %28, align 4
  %31 = icmp eq i32 %29, 0
  %32 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i32 4), align 4
  %33 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i32 4), align 4
  %34 = select i1 %4, ptr %32, ptr %33
  %35 = getelementptr inbounds nuw i8, ptr %34, i32 36
  %36 = select i1 %31, ptr %5, ptr %35
  store ptr %0, ptr %36, align 4
  %37 = select i1 %4, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i32 4), ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i32 4)
  store ptr %0, ptr %37, align 4
  %38 = select i1 %4, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i32 12), ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i32 12)
  br label %39
39:
  %40 = phi i32 [ %75, %74 ], [ %30, %27 ]
  %41 = icmp ugt i32 %40, 4096
  br i1 %41, label %47, label %42
42:
  %43 = load i32, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i32 12), align 4
  %44 = load i32, ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i32 12), align 4
  %45 = select i1 %4, i32 %43, i32 %44
  %46 = icmp ugt i32 %45, 16777216
  br i1 %46, label %47, label %77
47:
  %48 = load ptr, ptr %5, align 4
  %49 = getelementptr inbounds nuw i8, ptr %48, i32 36
  %50 = load ptr, ptr %49, align 4
  store ptr %50, ptr %5, align 4
  %51 = add i32 %40, -1
  store i32 %51, ptr %28, align 4
  %52 = getelementptr inbounds nuw i8, ptr %48, i32 42
  %53 = load i8, ptr %52, align 2
  %54 = icmp eq i8 %53, 2
  br i1 %54, label %55, label %74
55:
  %56 = getelementptr inbounds nuw i8, ptr %48, i32 4
  %57 = load i32, ptr %56, align 4
  %58 = load i32, ptr %38, align 4
  %59 = sub i32 %58, %57
  store i32 %59, ptr %38, align 4
  %60 = getelementptr inbounds nuw i8, ptr %48, i32 32
  %61 = load ptr, ptr %60, align 32
  %62 = icmp eq ptr %61, null
  br i1 %62, label %71, label %63
63:
  %64 = getelementptr inbounds nuw i8, ptr %48, i32 28
  %65 = load ptr, ptr %64, align 4
  store ptr %65, ptr %61, align 4
  %66 = icmp eq ptr %65, null
  br i1 %66, label %70, label %67
67:
  %68 = load ptr, ptr %60, align 32
  %69 = getelementptr inbounds nuw i8, ptr %65, i32 32
  store ptr %68, ptr %69, align 32
  br label %70
70:
  store ptr null, ptr %60, align 32
  br label %71
71:
  %72 = load ptr, ptr %48, align 128
  tail call void @__rvcc_free(ptr %72) #18
  %73 = load i32, ptr %28, align 4
  br label %74
74:
  %75 = phi i32 [ %73, %71 ], [ %51, %47 ]
  %76 = load ptr, ptr @spare_records, align 4
  store ptr %76, ptr %49, align 4
  store ptr %48, ptr @spare_records, align 4
  br label %39
77:
  ret void
}
define internal fastcc ptr @reach_slowly(ptr %0, i32 %1, i32 %2, ptr %3, i32 range(i32 0, 2) %4) unnamed_addr #3 {
  %6 = and i32 %1, 1
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %11, label %8
8:
  %9 = and i32 %1, -127
  %10 = icmp eq i32 %9, 1
  br i1 %10, label %31, label %29
11:
  %12 = tail call fastcc ptr @find(ptr %0) #19
  %13 = icmp eq ptr %12, null
  br i1 %13, label %31, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %12, i32 8
  %16 = load i32, ptr %15, align 8
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %29, label %18
18:
  %19 = load ptr, ptr %12, align 128
  %20 = ptrtoint ptr %0 to i32
  %21 = ptrtoint ptr %19 to i32
  %22 = sub i32 %20, %21
  %23 = getelementptr inbounds nuw i8, ptr %12, i32 4
  %24 = load i32, ptr %23, align 4
  %25 = icmp ule i32 %22, %24
  %26 = sub nuw i32 %24, %22
  %27 = icmp ule i32 %2, %26
  %28 = select i1 %25, i1 %27, i1 false
  br i1 %28, label %31, label %29
29:
  %30 = tail call fastcc ptr @culprit(ptr %0, i32 %1) #19
  tail call fastcc void @fail_access(ptr %3, i32 %4, ptr %0, i32 %2, ptr %30) #16
  unreachable
31:
  %32 = phi ptr [ null, %11 ], [ %12, %18 ], [ null, %8 ]
  ret ptr %32
}
define internal fastcc void @fail_access(ptr %0, i32 range(i32 0, 2) %1, ptr %2, i32 %3, ptr readonly captures(address_is_null) %4) unnamed_addr #1 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %7 = load i32, ptr %6, align 4
  %8 = getelementptr inbounds i8, ptr %0, i32 %7
  %9 = icmp eq i32 %1, 0
  %10 = select i1 %9, ptr @.str.5, ptr @.str.4
  %11 = icmp eq ptr %4, null
  br i1 %11, label %12, label %13
12:
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 11, ptr nonnull @.str.6, ptr nonnull %8, ptr nonnull %10) #16
  unreachable
13:
  tail call fastcc void @describe(ptr %4) #19
  %14 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %15 = load i32, ptr %14, align 8
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %28, label %17
17:
  %18 = icmp eq i32 %3, 1
  %19 = select i1 %18, ptr @.str.11, ptr @.str.13
  %20 = load ptr, ptr %4, align 128
  %21 = ptrtoint ptr %2 to i32
  %22 = ptrtoint ptr %20 to i32
  %23 = sub i32 %21, %22
  %24 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %25 = load i32, ptr %24, align 4
  %26 = icmp eq i32 %25, 1
  %27 = select i1 %26, ptr @.str.11, ptr @.str.13
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 11, ptr nonnull @.str.7, ptr nonnull %8, ptr nonnull %10, i32 %3, ptr nonnull %19, i32 %23, ptr nonnull @describe.phrase, i32 %25, ptr nonnull %27) #16
  unreachable
28:
  %29 = getelementptr inbounds nuw i8, ptr %4, i32 42
  %30 = load i8, ptr %29, align 2
  %31 = icmp eq i8 %30, 1
  br i1 %31, label %32, label %33
32:
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 11, ptr nonnull @.str.8, ptr nonnull %8, ptr nonnull %10, ptr nonnull @describe.phrase) #16
  unreachable
33:
  %34 = getelementptr inbounds nuw i8, ptr %4, i32 24
  %35 = load ptr, ptr %34, align 8
  tail call fastcc void @place_of(ptr %35) #19
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 11, ptr nonnull @.str.9, ptr nonnull %8, ptr nonnull %10, ptr nonnull @describe.phrase, ptr nonnull @place_of.place) #16
  unreachable
}
define internal fastcc ptr @culprit(ptr readonly %0, i32 %1) unnamed_addr #4 {
  %3 = tail call fastcc ptr @find(ptr %0) #19
  %4 = and i32 %1, 1
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %23, label %6
6:
  %7 = icmp eq ptr %3, null
  br i1 %7, label %12, label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i32 45
  %10 = load i8, ptr %9, align 1, !range !9, !noundef !10
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %23, label %12
12:
  %13 = lshr i32 %1, 1
  %14 = and i32 %13, 63
  %15 = and i32 %1, -127
  %16 = add nsw i32 %15, -1
  %17 = inttoptr i32 %16 to ptr
  %18 = getelementptr inbounds nuw i8, ptr %17, i32 40
  %19 = load i16, ptr %18, align 8
  %20 = zext i16 %19 to i32
  %21 = icmp eq i32 %14, %20
  %22 = select i1 %21, ptr %17, ptr null
  br label %23
23:
  %24 = phi ptr [ %3, %2 ], [ %3, %8 ], [ %22, %12 ]
  ret ptr %24
}
define internal fastcc void @describe(ptr nonnull readonly captures(none) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 42
  %3 = load i8, ptr %2, align 2
  %4 = icmp eq i8 %3, 2
  %5 = select i1 %4, ptr @.str.10, ptr @.str.11
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %7 = load ptr, ptr %6, align 4
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 8
  %9 = load i32, ptr %8, align 4
  %10 = getelementptr inbounds i8, ptr %7, i32 %9
  tail call fastcc void @place_of(ptr %7) #19
  %11 = tail call i32 (ptr, i32, ptr, ...) @__rvcc_snprintf(ptr nonnull @describe.phrase, i32 600, ptr nonnull @.str.12, ptr nonnull %5, ptr %10, ptr nonnull @place_of.place) #18
  ret void
}
define internal fastcc void @clear_tags(ptr nonnull readonly captures(none) %0, ptr %1, i32 %2) unnamed_addr #11 {
  %4 = getelementptr inbounds nuw i8, ptr %1, i32 %2
  %5 = ptrtoint ptr %1 to i32
  %6 = and i32 %5, 3
  %7 = sub nsw i32 0, %6
  %8 = icmp sgt i32 %2, %7
  br i1 %8, label %9, label %12
9:
  %10 = getelementptr inbounds i8, ptr %1, i32 %7
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 16
  br label %13
12:
  ret void
13:
  %14 = phi ptr [ %10, %9 ], [ %33, %32 ]
  %15 = load ptr, ptr %11, align 16
  %16 = ptrtoint ptr %14 to i32
  %17 = lshr i32 %16, 2
  %18 = load ptr, ptr %0, align 128
  %19 = ptrtoint ptr %18 to i32
  %20 = lshr i32 %19, 2
  %21 = sub nsw i32 %17, %20
  %22 = getelementptr inbounds nuw i32, ptr %15, i32 %21
  %23 = load i32, ptr %22, align 4
  %24 = and i32 %23, 1
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %26, label %31
26:
  %27 = icmp ult ptr %14, %1
  %28 = getelementptr inbounds nuw i8, ptr %14, i32 4
  %29 = icmp ugt ptr %28, %4
  %30 = select i1 %27, i1 true, i1 %29
  br i1 %30, label %32, label %31
31:
  store i32 0, ptr %22, align 4
  br label %32
32:
  %33 = getelementptr inbounds nuw i8, ptr %14, i32 4
  %34 = icmp ult ptr %33, %4
  br i1 %34, label %13, label %12
}
define internal fastcc void @fail_free(ptr %0, ptr %1, ptr readonly captures(address_is_null) %2) unnamed_addr #1 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds i8, ptr %0, i32 %5
  %7 = icmp eq ptr %2, null
  br i1 %7, label %8, label %9
8:
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 6, ptr nonnull @.str.14, ptr nonnull %6) #16
  unreachable
9:
  tail call fastcc void @describe(ptr %2) #19
  %10 = getelementptr inbounds nuw i8, ptr %2, i32 42
  %11 = load i8, ptr %10, align 2
  %12 = icmp eq i8 %11, 2
  br i1 %12, label %14, label %13
13:
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 6, ptr nonnull @.str.15, ptr nonnull %6, ptr nonnull @describe.phrase) #16
  unreachable
14:
  %15 = getelementptr inbounds nuw i8, ptr %2, i32 8
  %16 = load i32, ptr %15, align 8
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %21
18:
  %19 = getelementptr inbounds nuw i8, ptr %2, i32 24
  %20 = load ptr, ptr %19, align 8
  tail call fastcc void @place_of(ptr %20) #19
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 6, ptr nonnull @.str.16, ptr nonnull %6, ptr nonnull @describe.phrase, ptr nonnull @place_of.place) #16
  unreachable
21:
  %22 = load ptr, ptr %2, align 128
  %23 = ptrtoint ptr %1 to i32
  %24 = ptrtoint ptr %22 to i32
  %25 = sub i32 %23, %24
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 6, ptr nonnull @.str.17, ptr nonnull %6, i32 %25, ptr nonnull @describe.phrase) #16
  unreachable
}
declare ptr @__rvcc_memmove(ptr, ptr, i32) #8
define internal fastcc i32 @measure(ptr %0, i32 %1, i32 %2, i32 range(i32 0, 2) %3) unnamed_addr #3 {
  %5 = getelementptr inbounds %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %1
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 20
  %7 = load i32, ptr %6, align 4
  %8 = inttoptr i32 %7 to ptr
  %9 = icmp ne i32 %2, 0
  %10 = zext i1 %9 to i32
  %11 = tail call fastcc ptr @reach_argument(ptr %0, i32 %1, i32 %10, i32 %3) #19
  %12 = icmp eq ptr %11, null
  br i1 %12, label %21, label %13
13:
  %14 = load ptr, ptr %11, align 128
  %15 = getelementptr inbounds nuw i8, ptr %11, i32 4
  %16 = load i32, ptr %15, align 4
  %17 = getelementptr inbounds nuw i8, ptr %14, i32 %16
  %18 = ptrtoint ptr %17 to i32
  %19 = sub i32 %18, %7
  %20 = tail call i32 @llvm.umin.i32(i32 %2, i32 %19)
  br label %21
21:
  %22 = phi i32 [ %20, %13 ], [ %2, %4 ]
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %32, label %24
24:
  %25 = phi i32 [ %30, %29 ], [ 0, %21 ]
  %26 = getelementptr inbounds nuw i8, ptr %8, i32 %25
  %27 = load i8, ptr %26, align 1
  %28 = icmp eq i8 %27, 0
  br i1 %28, label %32, label %29
29:
  %30 = add nuw i32 %25, 1
  %31 = icmp eq i32 %30, %22
  br i1 %31, label %32, label %24
32:
  %33 = phi i32 [ 0, %21 ], [ %22, %29 ], [ %25, %24 ]
  ret i32 %33
}
define internal fastcc void @fail_unwritten(ptr %0, ptr %1, ptr nonnull readonly captures(none) %2) unnamed_addr #1 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds i8, ptr %0, i32 %5
  %7 = load ptr, ptr %2, align 128
  %8 = ptrtoint ptr %1 to i32
  %9 = ptrtoint ptr %7 to i32
  %10 = sub i32 %8, %9
  tail call fastcc void @describe(ptr %2) #19
  tail call void (ptr, i32, ptr, ...) @fail(ptr %0, i32 6, ptr nonnull @.str.18, ptr %6, i32 %10, ptr nonnull @describe.phrase) #16
  unreachable
}
define internal fastcc zeroext i1 @next_directive(ptr nonnull captures(none) %0, ptr nonnull captures(none) %1) unnamed_addr #12 {
  %3 = alloca ptr, align 4
  %4 = load ptr, ptr %0, align 4
  br label %5
5:
  %6 = phi ptr [ %4, %2 ], [ %14, %12 ]
  %7 = load i8, ptr %6, align 1
  switch i8 %7, label %12 [
    i8 37, label %8
    i8 0, label %112
  ]
8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i32 1
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, 37
  br i1 %11, label %12, label %15
12:
  %13 = phi i32 [ 2, %8 ], [ 1, %5 ]
  %14 = getelementptr inbounds nuw i8, ptr %6, i32 %13
  br label %5
15:
  %16 = phi ptr [ %17, %15 ], [ %6, %8 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i32 1
  %18 = load i8, ptr %17, align 1
  %19 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %18, ptr nonnull @.str.20) #19
  br i1 %19, label %15, label %20
20:
  store ptr %17, ptr %3, align 4
  store i32 0, ptr %1, align 4
  %21 = call fastcc i32 @parse_amount(ptr %3, ptr %1) #19
  %22 = getelementptr inbounds nuw i8, ptr %1, i32 4
  store i32 %21, ptr %22, align 4
  %23 = load ptr, ptr %3, align 4
  %24 = load i8, ptr %23, align 1
  %25 = icmp eq i8 %24, 46
  br i1 %25, label %26, label %30
26:
  %27 = getelementptr inbounds nuw i8, ptr %23, i32 1
  %28 = load i8, ptr %27, align 1
  %29 = icmp eq i8 %28, 42
  br label %30
30:
  %31 = phi i1 [ false, %20 ], [ %29, %26 ]
  %32 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %33 = zext i1 %31 to i8
  store i8 %33, ptr %32, align 4
  %34 = getelementptr inbounds nuw i8, ptr %1, i32 8
  store i32 -1, ptr %34, align 4
  %35 = load i8, ptr %23, align 1
  %36 = icmp eq i8 %35, 46
  br i1 %36, label %37, label %41
37:
  %38 = getelementptr inbounds nuw i8, ptr %23, i32 1
  store ptr %38, ptr %3, align 4
  %39 = call fastcc i32 @parse_amount(ptr %3, ptr %1) #19
  store i32 %39, ptr %34, align 4
  %40 = load ptr, ptr %3, align 4
  br label %41
41:
  %42 = phi ptr [ %40, %37 ], [ %23, %30 ]
  %43 = getelementptr inbounds nuw i8, ptr %1, i32 16
  store i32 4, ptr %43, align 4
  %44 = load i8, ptr %42, align 1
  %45 = icmp eq i8 %44, 104
  br i1 %45, label %50, label %46
46:
  %47 = phi ptr [ %42, %41 ], [ %54, %50 ]
  store ptr %47, ptr %3, align 4
  %48 = load i8, ptr %47, align 1
  %49 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %48, ptr nonnull @.str.21) #19
  br i1 %49, label %57, label %74
50:
  %51 = phi i32 [ %53, %50 ], [ 4, %41 ]
  %52 = phi ptr [ %54, %50 ], [ %42, %41 ]
  %53 = lshr i32 %51, 1
  store i32 %53, ptr %43, align 4
  %54 = getelementptr inbounds nuw i8, ptr %52, i32 1
  %55 = load i8, ptr %54, align 1
  %56 = icmp eq i8 %55, 104
  br i1 %56, label %50, label %46
57:
  %58 = phi i8 [ %70, %67 ], [ %48, %46 ]
  %59 = phi i32 [ %68, %67 ], [ 0, %46 ]
  %60 = phi ptr [ %69, %67 ], [ %47, %46 ]
  %61 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %58, ptr nonnull @.str.22) #19
  br i1 %61, label %67, label %62
62:
  store i32 8, ptr %43, align 4
  %63 = load i8, ptr %60, align 1
  %64 = icmp eq i8 %63, 106
  %65 = select i1 %64, i32 2, i32 1
  %66 = add nsw i32 %65, %59
  br label %67
67:
  %68 = phi i32 [ %59, %57 ], [ %66, %62 ]
  %69 = getelementptr inbounds nuw i8, ptr %60, i32 1
  %70 = load i8, ptr %69, align 1
  %71 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %70, ptr nonnull @.str.21) #19
  br i1 %71, label %57, label %72
72:
  %73 = icmp sgt i32 %68, 1
  store ptr %69, ptr %3, align 4
  br i1 %73, label %81, label %74
74:
  %75 = phi ptr [ %69, %72 ], [ %47, %46 ]
  %76 = getelementptr inbounds i8, ptr %75, i32 -1
  %77 = load i8, ptr %76, align 1
  %78 = icmp eq i8 %77, 76
  %79 = icmp eq i8 %77, 113
  %80 = or i1 %78, %79
  br label %81
81:
  %82 = phi ptr [ %75, %74 ], [ %69, %72 ]
  %83 = phi i1 [ %80, %74 ], [ true, %72 ]
  %84 = getelementptr inbounds nuw i8, ptr %1, i32 20
  %85 = zext i1 %83 to i8
  store i8 %85, ptr %84, align 4
  %86 = load i8, ptr %82, align 1
  %87 = getelementptr inbounds nuw i8, ptr %1, i32 21
  store i8 %86, ptr %87, align 1
  %88 = icmp eq i8 %86, 91
  br i1 %88, label %89, label %104
89:
  %90 = getelementptr inbounds nuw i8, ptr %82, i32 1
  %91 = load i8, ptr %90, align 1
  %92 = icmp eq i8 %91, 94
  %93 = select i1 %92, i32 2, i32 1
  %94 = getelementptr inbounds nuw i8, ptr %82, i32 %93
  store ptr %94, ptr %3, align 4
  %95 = load i8, ptr %94, align 1
  %96 = icmp eq i8 %95, 93
  %97 = zext i1 %96 to i32
  %98 = getelementptr inbounds nuw i8, ptr %94, i32 %97
  br label %99
99:
  %100 = phi ptr [ %98, %89 ], [ %103, %102 ]
  store ptr %100, ptr %3, align 4
  %101 = load i8, ptr %100, align 1
  switch i8 %101, label %102 [
    i8 0, label %104
    i8 93, label %104
  ]
102:
  %103 = getelementptr inbounds nuw i8, ptr %100, i32 1
  br label %99
104:
  %105 = phi i8 [ %86, %81 ], [ %101, %99 ], [ %101, %99 ]
  %106 = phi ptr [ %82, %81 ], [ %100, %99 ], [ %100, %99 ]
  %107 = icmp ne i8 %105, 0
  %108 = zext i1 %107 to i32
  %109 = getelementptr inbounds nuw i8, ptr %106, i32 %108
  store ptr %109, ptr %0, align 4
  %110 = load i8, ptr %106, align 1
  %111 = icmp ne i8 %110, 0
  br label %112
112:
  %113 = phi i1 [ %111, %104 ], [ false, %5 ]
  ret i1 %113
}
define internal fastcc zeroext i1 @is_one_of(i8 zeroext %0, ptr readonly captures(none) %1) unnamed_addr #13 {
  br label %3
3:
  %4 = phi ptr [ %1, %2 ], [ %9, %3 ]
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = icmp eq i8 %5, %0
  %8 = or i1 %6, %7
  %9 = getelementptr inbounds nuw i8, ptr %4, i32 1
  br i1 %8, label %10, label %3
10:
  %11 = icmp ne i8 %5, 0
  ret i1 %11
}
define internal fastcc void @expose_arguments(i32 %0, i32 %1) unnamed_addr #5 {
  %3 = icmp ult i32 %0, %1
  br i1 %3, label %5, label %4
4:
  ret void
5:
  %6 = phi i32 [ %13, %5 ], [ %0, %2 ]
  %7 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i32 32), i32 %6
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 20
  %9 = load i32, ptr %8, align 4
  %10 = inttoptr i32 %9 to ptr
  %11 = getelementptr inbounds nuw i8, ptr %7, i32 16
  %12 = load i32, ptr %11, align 8
  tail call void @__rvcc_sanitize_expose(ptr %10, i32 %12, ptr null) #19
  %13 = add i32 %6, 1
  %14 = icmp eq i32 %13, %1
  br i1 %14, label %4, label %5
}
define internal fastcc range(i32 0, -2147483648) i32 @parse_amount(ptr nonnull captures(none) %0, ptr nonnull captures(none) %1) unnamed_addr #14 {
  %3 = load ptr, ptr %0, align 4
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 42
  br i1 %5, label %14, label %8
6:
  %7 = getelementptr inbounds nuw i8, ptr %17, i32 1
  br label %8
8:
  %9 = phi i8 [ %4, %2 ], [ %19, %6 ]
  %10 = phi ptr [ %3, %2 ], [ %7, %6 ]
  %11 = zext i8 %9 to i32
  %12 = add nsw i32 %11, -48
  %13 = icmp ult i32 %12, 10
  br i1 %13, label %21, label %36
14:
  %15 = load i32, ptr %1, align 4
  %16 = add nsw i32 %15, 1
  store i32 %16, ptr %1, align 4
  %17 = load ptr, ptr %0, align 4
  %18 = getelementptr inbounds nuw i8, ptr %17, i32 1
  store ptr %18, ptr %0, align 4
  %19 = load i8, ptr %18, align 1
  %20 = icmp eq i8 %19, 42
  br i1 %20, label %14, label %6
21:
  %22 = phi i32 [ %32, %21 ], [ %12, %8 ]
  %23 = phi i64 [ %28, %21 ], [ 0, %8 ]
  %24 = phi ptr [ %29, %21 ], [ %10, %8 ]
  %25 = mul nuw nsw i64 %23, 10
  %26 = zext nneg i32 %22 to i64
  %27 = add nuw nsw i64 %25, %26
  %28 = tail call i64 @llvm.umin.i64(i64 %27, i64 2147483647)
  %29 = getelementptr inbounds nuw i8, ptr %24, i32 1
  store ptr %29, ptr %0, align 4
  %30 = load i8, ptr %29, align 1
  %31 = zext i8 %30 to i32
  %32 = add nsw i32 %31, -48
  %33 = icmp ult i32 %32, 10
  br i1 %33, label %21, label %34
34:
  %35 = trunc nuw nsw i64 %28 to i32
  br label %36
36:
  %37 = phi i32 [ 0, %8 ], [ %35, %34 ]
  ret i32 %37
}
declare i64 @llvm.umin.i64(i64, i64) #15
declare i32 @llvm.umin.i32(i32, i32) #15
declare i32 @llvm.smax.i32(i32, i32) #15
declare i32 @llvm.umax.i32(i32, i32) #15
attributes #0 = { noreturn nounwind "no-builtins" }
attributes #1 = { noinline noreturn nounwind "no-builtins" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline nounwind "no-builtins" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #5 = { nounwind "no-builtins" }
attributes #6 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #7 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #8 = { "no-builtins" }
attributes #9 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #10 = { noreturn "no-builtins" }
attributes #11 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #12 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #13 = { nofree noinline norecurse nosync nounwind memory(argmem: read) "no-builtins" }
attributes #14 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #15 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #16 = { nobuiltin noreturn "no-builtins" }
attributes #17 = { nounwind }
attributes #18 = { nobuiltin nounwind "no-builtins" }
attributes #19 = { nobuiltin "no-builtins" }
attributes #20 = { nobuiltin noreturn nounwind "no-builtins" }
!9 = !{i8 0, i8 2}
!10 = !{}
!21 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!22 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!23 = !{!"branch_weights", !"expected", i32 2145766521, i32 1717127}
