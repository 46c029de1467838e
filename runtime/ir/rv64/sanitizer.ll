; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
%struct.anon = type { ptr, ptr, %struct.anon.0, [16 x %struct.anon.0] }
%struct.anon.0 = type { [2 x i64], i64, i64 }
%struct.anon.1 = type { i64, ptr, ptr, [65536 x ptr] }
%struct.dead = type { ptr, ptr, i64, i64 }
%struct.object = type { ptr, i64, i64, ptr, ptr, ptr, ptr, ptr, ptr, ptr, i16, i8, i8, i8, i8, [2 x i8], [40 x i8] }
%struct.directive = type { i32, i64, i64, i8, i64, i8, i8 }
@.str = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@.str.1 = private unnamed_addr constant [16 x i8] c"%s is undefined\00", align 1
@.str.2 = private unnamed_addr constant [28 x i8] c"%s is undefined: %s (%s) %s\00", align 1
@newest_slot = internal unnamed_addr global ptr null, align 8
@__rvcc_sanitize_call = global %struct.anon zeroinitializer, align 16
@fail.sentence = internal global [1800 x i8] zeroinitializer, align 1
@place_of.place = internal global [600 x i8] zeroinitializer, align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"%s:%d\00", align 1
@index = internal global %struct.anon.1 zeroinitializer, align 8
@newly_exposed = internal unnamed_addr global ptr null, align 8
@spare_records = internal unnamed_addr global ptr null, align 8
@dead_blocks = internal unnamed_addr global %struct.dead zeroinitializer, align 8
@dead_slots = internal unnamed_addr global %struct.dead zeroinitializer, align 8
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
@.str.22 = private unnamed_addr constant [4 x i8] c"sc[\00", align 1
@.str.23 = private unnamed_addr constant [9 x i8] c"aAeEfFgG\00", align 1
@.str.24 = private unnamed_addr constant [9 x i8] c"diuoxXpn\00", align 1
define void @__rvcc_sanitize_fail_division(ptr %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = getelementptr inbounds i8, ptr %0, i64 %4
  tail call void (ptr, i32, ptr, ...) @fail(ptr %0, i32 signext 8, ptr nonnull @.str, ptr %5) #16
  unreachable
}
define internal void @fail(ptr %0, i32 signext range(i32 6, 12) %1, ptr %2, ...) unnamed_addr #1 {
  %4 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 8
  %6 = call signext i32 @__rvcc_vsnprintf(ptr nonnull @fail.sentence, i64 1800, ptr %2, ptr %5) #18
  call fastcc void @place_of(ptr %0) #19
  call void @__rvcc_report(ptr nonnull @place_of.place, ptr nonnull @fail.sentence, i32 signext %1) #20
  unreachable
}
define void @__rvcc_sanitize_fail_use(ptr %0, i64 %1) #0 {
  %3 = icmp eq i64 %1, 0
  %4 = and i64 %1, 1
  %5 = icmp ne i64 %4, 0
  %6 = or i1 %3, %5
  br i1 %6, label %7, label %12
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i32, ptr %8, align 4
  %10 = sext i32 %9 to i64
  %11 = getelementptr inbounds i8, ptr %0, i64 %10
  tail call void (ptr, i32, ptr, ...) @fail(ptr %0, i32 signext 6, ptr nonnull @.str.1, ptr %11) #16
  unreachable
12:
  %13 = inttoptr i64 %1 to ptr
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load i32, ptr %14, align 4
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds i8, ptr %0, i64 %16
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %19 = load i32, ptr %18, align 4
  %20 = sext i32 %19 to i64
  %21 = getelementptr inbounds i8, ptr %13, i64 %20
  tail call fastcc void @place_of(ptr nonnull %13) #19
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 12
  %23 = load i32, ptr %22, align 4
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds i8, ptr %13, i64 %24
  tail call void (ptr, i32, ptr, ...) @fail(ptr %0, i32 signext 6, ptr nonnull @.str.2, ptr %17, ptr nonnull %21, ptr nonnull @place_of.place, ptr nonnull %25) #16
  unreachable
}
define internal fastcc void @place_of(ptr %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = getelementptr inbounds i8, ptr %0, i64 %4
  %6 = load i32, ptr %0, align 4
  %7 = tail call signext i32 (ptr, i64, ptr, ...) @__rvcc_snprintf(ptr nonnull @place_of.place, i64 600, ptr nonnull @.str.3, ptr nonnull %5, i32 signext %6) #18
  ret void
}
define void @__rvcc_sanitize_expose(ptr %0, i64 %1, ptr %2) #3 {
  %4 = icmp eq ptr %2, null
  br i1 %4, label %22, label %5
5:
  %6 = ptrtoint ptr %2 to i64
  %7 = and i64 %6, -64
  %8 = mul i64 %7, -7046029254386353131
  %9 = add i64 %8, -5382687378899015554
  %10 = lshr i64 %9, 48
  %11 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i64 24), i64 %10
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %22, label %18
14:
  %15 = getelementptr inbounds nuw i8, ptr %19, i64 56
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %22, label %18
18:
  %19 = phi ptr [ %16, %14 ], [ %12, %5 ]
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, %2
  br i1 %21, label %37, label %14
22:
  %23 = and i64 %1, 1
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %25, label %27
25:
  %26 = tail call fastcc ptr @find(ptr %0) #19
  br label %34
27:
  %28 = and i64 %1, 281474976710655
  %29 = add nsw i64 %28, -1
  %30 = inttoptr i64 %29 to ptr
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, %1
  br i1 %33, label %34, label %36
34:
  %35 = phi ptr [ %26, %25 ], [ %30, %27 ]
  tail call fastcc void @mark_exposed(ptr %35) #19
  br label %36
36:
  tail call fastcc void @expose_targets(ptr null, i64 0) #19
  br label %37
37:
  ret void
}
define internal fastcc void @mark_exposed(ptr %0) unnamed_addr #3 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %26, label %3
3:
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %26, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %9 = load i8, ptr %8, align 4, !range !9, !noundef !10
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %26, label %11
11:
  tail call fastcc void @drop_shadows(ptr nonnull %0) #19
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %13 = load ptr, ptr %12, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %23, label %15
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %17 = load ptr, ptr %16, align 8
  store ptr %17, ptr %13, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %22, label %19
19:
  %20 = load ptr, ptr %12, align 8
  %21 = getelementptr inbounds nuw i8, ptr %17, i64 64
  store ptr %20, ptr %21, align 8
  br label %22
22:
  store ptr null, ptr %12, align 8
  br label %23
23:
  store i8 1, ptr %8, align 4
  %24 = load ptr, ptr @newly_exposed, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr %24, ptr %25, align 8
  store ptr %0, ptr @newly_exposed, align 8
  br label %26
26:
  ret void
}
define internal fastcc ptr @find(ptr %0) unnamed_addr #4 {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i64 8), align 8
  %3 = icmp uge ptr %0, %2
  %4 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i64 16), align 8
  %5 = icmp ult ptr %0, %4
  %6 = select i1 %3, i1 %5, i1 false
  br i1 %6, label %7, label %52
7:
  %8 = load i64, ptr @index, align 8
  %9 = lshr i64 %8, 6
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %52, label %11
11:
  %12 = ptrtoint ptr %0 to i64
  br label %13
13:
  %14 = phi i64 [ 6, %11 ], [ %49, %48 ]
  %15 = phi i64 [ %9, %11 ], [ %50, %48 ]
  %16 = and i64 %15, 1
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %48, label %18
18:
  %19 = lshr i64 %12, %14
  br label %20
20:
  %21 = phi i1 [ true, %18 ], [ false, %47 ]
  %22 = phi i64 [ 0, %18 ], [ 1, %47 ]
  %23 = sub i64 %19, %22
  %24 = shl i64 %23, 6
  %25 = add i64 %24, %14
  %26 = mul i64 %25, -7046029254386353131
  %27 = lshr i64 %26, 48
  %28 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i64 24), i64 %27
  %29 = load ptr, ptr %28, align 8
  %30 = icmp eq ptr %29, null
  br i1 %30, label %47, label %31
31:
  %32 = phi ptr [ %45, %43 ], [ %29, %20 ]
  %33 = load ptr, ptr %32, align 8
  %34 = ptrtoint ptr %33 to i64
  %35 = sub i64 %12, %34
  %36 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 83
  %39 = load i8, ptr %38, align 1
  %40 = zext i8 %39 to i64
  %41 = add i64 %37, %40
  %42 = icmp ult i64 %35, %41
  br i1 %42, label %52, label %43
43:
  %44 = getelementptr inbounds nuw i8, ptr %32, i64 56
  %45 = load ptr, ptr %44, align 8
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %31
47:
  br i1 %21, label %20, label %48
48:
  %49 = add nuw nsw i64 %14, 3
  %50 = lshr i64 %8, %49
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %52, label %13
52:
  %53 = phi ptr [ null, %1 ], [ null, %7 ], [ %32, %31 ], [ null, %48 ]
  ret ptr %53
}
define internal fastcc void @expose_targets(ptr %0, i64 %1) unnamed_addr #3 {
  br label %3
3:
  %4 = phi ptr [ %0, %2 ], [ %24, %23 ]
  %5 = phi i64 [ %1, %2 ], [ %26, %23 ]
  %6 = ptrtoint ptr %4 to i64
  %7 = sub i64 0, %6
  %8 = and i64 %7, 7
  %9 = or disjoint i64 %8, 8
  %10 = icmp ugt i64 %9, %5
  br i1 %10, label %11, label %14
11:
  %12 = load ptr, ptr @newly_exposed, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %22, label %23
14:
  %15 = phi i64 [ %20, %14 ], [ %9, %3 ]
  %16 = phi i64 [ %15, %14 ], [ %8, %3 ]
  %17 = getelementptr inbounds nuw i8, ptr %4, i64 %16
  %18 = load ptr, ptr %17, align 8
  %19 = tail call fastcc ptr @find(ptr %18) #19
  tail call fastcc void @mark_exposed(ptr %19) #19
  %20 = add i64 %15, 8
  %21 = icmp ugt i64 %20, %5
  br i1 %21, label %11, label %14
22:
  ret void
23:
  %24 = load ptr, ptr %12, align 8
  %25 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %12, i64 56
  %28 = load ptr, ptr %27, align 8
  store ptr %28, ptr @newly_exposed, align 8
  br label %3
}
define void @__rvcc_sanitize_globals(ptr %0, ptr readonly captures(address) %1, i64 %2, ptr readonly captures(address) %3, i64 %4) #5 {
  %6 = mul nuw nsw i64 %2, 24
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 %6
  %8 = icmp eq i64 %2, 0
  br i1 %8, label %9, label %13
9:
  %10 = mul nuw nsw i64 %4, 24
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 %10
  %12 = icmp eq i64 %4, 0
  br i1 %12, label %26, label %27
13:
  %14 = phi ptr [ %16, %13 ], [ %0, %5 ]
  %15 = phi ptr [ %24, %13 ], [ %1, %5 ]
  %16 = getelementptr inbounds nuw i8, ptr %14, i64 128
  %17 = load ptr, ptr %15, align 8
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  %23 = select i1 %22, i32 0, i32 16
  tail call fastcc void @begin_life(ptr %14, i8 zeroext 0, ptr %17, i64 %19, i32 signext %23, ptr %21) #19
  %24 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %25 = icmp ult ptr %24, %7
  br i1 %25, label %13, label %9
26:
  ret void
27:
  %28 = phi ptr [ %54, %53 ], [ %3, %9 ]
  %29 = load i64, ptr %28, align 8
  %30 = and i64 %29, 281474976710655
  %31 = add nsw i64 %30, -1
  %32 = inttoptr i64 %31 to ptr
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %33, i64 %35
  %37 = ptrtoint ptr %36 to i64
  %38 = and i64 %37, 7
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %40, label %53
40:
  %41 = tail call fastcc zeroext i1 @need_tags(ptr nonnull %32) #19
  br i1 %41, label %42, label %53
42:
  %43 = getelementptr inbounds nuw i8, ptr %28, i64 16
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %32, i64 32
  %46 = load ptr, ptr %45, align 8
  %47 = lshr exact i64 %37, 3
  %48 = load ptr, ptr %32, align 8
  %49 = ptrtoint ptr %48 to i64
  %50 = lshr i64 %49, 3
  %51 = sub nsw i64 %47, %50
  %52 = getelementptr inbounds nuw i64, ptr %46, i64 %51
  store i64 %44, ptr %52, align 8
  br label %53
53:
  %54 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %55 = icmp ult ptr %54, %11
  br i1 %55, label %27, label %26
}
define internal fastcc void @begin_life(ptr initializes((0, 16)) %0, i8 zeroext range(i8 0, 3) %1, ptr %2, i64 %3, i32 signext range(i32 0, 256) %4, ptr %5) unnamed_addr #6 {
  store ptr %2, ptr %0, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %3, ptr %7, align 8
  %8 = ptrtoint ptr %0 to i64
  %9 = add i64 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %11 = load i16, ptr %10, align 8
  %12 = zext i16 %11 to i64
  %13 = shl nuw i64 %12, 48
  %14 = add i64 %9, %13
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 %14, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr null, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr null, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr %5, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 82
  store i8 %1, ptr %19, align 2
  %20 = trunc nuw i32 %4 to i8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 83
  store i8 %20, ptr %21, align 1
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 85
  store i8 0, ptr %22, align 1
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 84
  store i8 0, ptr %23, align 4
  %24 = zext nneg i32 %4 to i64
  %25 = add i64 %3, %24
  br label %26
26:
  %27 = phi i64 [ %30, %26 ], [ 6, %6 ]
  %28 = lshr i64 %25, %27
  %29 = icmp eq i64 %28, 0
  %30 = add nuw nsw i64 %27, 3
  br i1 %29, label %31, label %26
31:
  %32 = shl nuw i64 1, %27
  %33 = load i64, ptr @index, align 8
  %34 = or i64 %33, %32
  store i64 %34, ptr @index, align 8
  %35 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i64 8), align 8
  %36 = icmp eq ptr %35, null
  %37 = load ptr, ptr %0, align 8
  %38 = icmp ult ptr %37, %35
  %39 = select i1 %36, i1 true, i1 %38
  br i1 %39, label %40, label %43
40:
  store ptr %37, ptr getelementptr inbounds nuw (i8, ptr @index, i64 8), align 8
  %41 = load ptr, ptr %0, align 8
  %42 = load i64, ptr %7, align 8
  br label %43
43:
  %44 = phi i64 [ %42, %40 ], [ %3, %31 ]
  %45 = phi ptr [ %41, %40 ], [ %37, %31 ]
  %46 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i64 16), align 8
  %47 = getelementptr i8, ptr %45, i64 %44
  %48 = getelementptr i8, ptr %47, i64 %24
  %49 = icmp ugt ptr %46, %48
  %50 = select i1 %49, ptr %46, ptr %48
  store ptr %50, ptr getelementptr inbounds nuw (i8, ptr @index, i64 16), align 8
  %51 = load ptr, ptr %0, align 8
  %52 = ptrtoint ptr %51 to i64
  %53 = lshr i64 %52, %27
  %54 = shl i64 %53, 6
  %55 = and i64 %27, 4294967295
  %56 = add i64 %54, %55
  %57 = mul i64 %56, -7046029254386353131
  %58 = lshr i64 %57, 48
  %59 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @index, i64 24), i64 %58
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store ptr %59, ptr %60, align 8
  %61 = load ptr, ptr %59, align 8
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr %61, ptr %62, align 8
  %63 = icmp eq ptr %61, null
  br i1 %63, label %67, label %64
64:
  %65 = getelementptr inbounds nuw i8, ptr %61, i64 64
  store ptr %62, ptr %65, align 8
  %66 = load ptr, ptr %60, align 8
  br label %67
67:
  %68 = phi ptr [ %66, %64 ], [ %59, %43 ]
  store ptr %0, ptr %68, align 8
  ret void
}
define internal fastcc zeroext i1 @need_tags(ptr captures(none) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %26
5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %7 = load i8, ptr %6, align 4, !range !9, !noundef !10
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %26, label %9
9:
  %10 = load ptr, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %10, i64 %12
  %14 = ptrtoint ptr %13 to i64
  %15 = ptrtoint ptr %10 to i64
  %16 = and i64 %15, -8
  %17 = sub i64 %14, %16
  %18 = and i64 %17, -8
  %19 = add i64 %18, 8
  %20 = tail call ptr @__rvcc_malloc(i64 %19) #18
  store ptr %20, ptr %2, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %26, label %22
22:
  %23 = tail call ptr @__rvcc_memset(ptr nonnull %20, i32 signext 0, i64 %19) #18
  %24 = load ptr, ptr %2, align 8
  %25 = icmp ne ptr %24, null
  br label %26
26:
  %27 = phi i1 [ false, %9 ], [ %25, %22 ], [ true, %1 ], [ false, %5 ]
  ret i1 %27
}
define i64 @__rvcc_sanitize_slot(ptr %0, i64 %1, ptr %2, i1 zeroext %3) #5 {
  %5 = select i1 %3, i32 16, i32 0
  %6 = tail call fastcc ptr @new_object(i8 zeroext 1, ptr %0, i64 %1, i32 signext %5, ptr %2) #19
  %7 = icmp eq ptr %6, null
  br i1 %7, label %16, label %8
8:
  br i1 %3, label %9, label %11
9:
  %10 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %6, i8 zeroext -1) #19
  br label %11
11:
  %12 = load ptr, ptr @newest_slot, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 72
  store ptr %12, ptr %13, align 8
  store ptr %6, ptr @newest_slot, align 8
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %15 = load i64, ptr %14, align 8
  br label %16
16:
  %17 = phi i64 [ %15, %11 ], [ 0, %4 ]
  ret i64 %17
}
define internal fastcc ptr @new_object(i8 zeroext range(i8 1, 3) %0, ptr %1, i64 %2, i32 signext range(i32 0, 256) %3, ptr %4) unnamed_addr #3 {
  %6 = load ptr, ptr @spare_records, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %14, label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %10 = load ptr, ptr %9, align 8
  store ptr %10, ptr @spare_records, align 8
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 80
  %12 = load i16, ptr %11, align 8
  %13 = add i16 %12, 1
  store i16 %13, ptr %11, align 8
  br label %19
14:
  %15 = tail call ptr @__rvcc_malloc(i64 128) #18
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %17
17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 80
  store i16 0, ptr %18, align 8
  br label %19
19:
  %20 = phi ptr [ %6, %8 ], [ %15, %17 ]
  tail call fastcc void @begin_life(ptr nonnull %20, i8 zeroext %0, ptr %1, i64 %2, i32 signext %3, ptr %4) #19
  br label %21
21:
  %22 = phi ptr [ %20, %19 ], [ null, %14 ]
  ret ptr %22
}
define internal fastcc zeroext i1 @need_masks(ptr %0, i8 zeroext range(i8 -1, 1) %1) unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %29
6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %8 = load i8, ptr %7, align 4, !range !9, !noundef !10
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %29, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = add i64 %12, 8
  %14 = icmp ult i64 %13, 41
  br i1 %14, label %15, label %17
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %16, ptr %3, align 8
  br label %22
17:
  %18 = tail call ptr @__rvcc_malloc(i64 %13) #18
  store ptr %18, ptr %3, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %29, label %20
20:
  %21 = load i64, ptr %11, align 8
  br label %22
22:
  %23 = phi i64 [ %12, %15 ], [ %21, %20 ]
  %24 = phi ptr [ %16, %15 ], [ %18, %20 ]
  %25 = zext i8 %1 to i32
  %26 = tail call ptr @__rvcc_memset(ptr nonnull %24, i32 signext %25, i64 %23) #18
  %27 = load ptr, ptr %3, align 8
  %28 = icmp ne ptr %27, null
  br label %29
29:
  %30 = phi i1 [ false, %17 ], [ %28, %22 ], [ true, %2 ], [ false, %6 ]
  ret i1 %30
}
define ptr @__rvcc_sanitize_enter() #7 {
  %1 = load ptr, ptr @newest_slot, align 8
  ret ptr %1
}
define void @__rvcc_sanitize_leave(ptr readnone captures(address) %0) #5 {
  %2 = load ptr, ptr @newest_slot, align 8
  %3 = icmp ne ptr %2, null
  %4 = icmp ne ptr %2, %0
  %5 = and i1 %3, %4
  br i1 %5, label %6, label %14
6:
  %7 = phi ptr [ %10, %6 ], [ %2, %1 ]
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %9 = load ptr, ptr %8, align 8
  store ptr %9, ptr @newest_slot, align 8
  tail call fastcc void @end_life(ptr nonnull %7) #19
  %10 = load ptr, ptr @newest_slot, align 8
  %11 = icmp ne ptr %10, null
  %12 = icmp ne ptr %10, %0
  %13 = and i1 %11, %12
  br i1 %13, label %6, label %14
14:
  ret void
}
define void @__rvcc_sanitize_unwound(ptr readnone captures(address) %0) #5 {
  %2 = load ptr, ptr @newest_slot, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %13, label %4
4:
  %5 = phi ptr [ %11, %8 ], [ %2, %1 ]
  %6 = load ptr, ptr %5, align 8
  %7 = icmp ult ptr %6, %0
  br i1 %7, label %8, label %13
8:
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %10 = load ptr, ptr %9, align 8
  store ptr %10, ptr @newest_slot, align 8
  tail call fastcc void @end_life(ptr nonnull %5) #19
  %11 = load ptr, ptr @newest_slot, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %4
13:
  ret void
}
define void @__rvcc_sanitize_forget(i64 %0) #5 {
  %2 = and i64 %0, 1
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %13, label %4
4:
  %5 = and i64 %0, 281474976710655
  %6 = add nsw i64 %5, -1
  %7 = inttoptr i64 %6 to ptr
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, %0
  br i1 %10, label %11, label %13
11:
  tail call fastcc void @drop_shadows(ptr nonnull %7) #19
  %12 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %7, i8 zeroext -1) #19
  br label %13
13:
  ret void
}
define internal fastcc void @drop_shadows(ptr captures(address) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %6 = icmp eq ptr %3, %5
  %7 = select i1 %4, i1 true, i1 %6
  br i1 %7, label %9, label %8
8:
  tail call void @__rvcc_free(ptr nonnull %3) #18
  br label %9
9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %14, label %13
13:
  tail call void @__rvcc_free(ptr nonnull %11) #18
  br label %14
14:
  store ptr null, ptr %2, align 8
  store ptr null, ptr %10, align 8
  ret void
}
define [2 x i64] @__rvcc_sanitize_load(ptr %0, i64 %1, i64 %2, ptr %3) #5 {
  %5 = and i64 %1, 281474976710655
  %6 = add nsw i64 %5, -1
  %7 = inttoptr i64 %6 to ptr
  %8 = and i64 %1, 1
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %25, label %10, !prof !21
10:
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %12, %1
  br i1 %13, label %14, label %25, !prof !22
14:
  %15 = load ptr, ptr %7, align 8
  %16 = ptrtoint ptr %0 to i64
  %17 = ptrtoint ptr %15 to i64
  %18 = sub i64 %16, %17
  %19 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = icmp ule i64 %18, %20
  %22 = sub nuw i64 %20, %18
  %23 = icmp ule i64 %2, %22
  %24 = select i1 %21, i1 %23, i1 false
  br i1 %24, label %28, label %25, !prof !22
25:
  %26 = tail call fastcc ptr @reach_slowly(ptr %0, i64 %1, i64 %2, ptr %3, i32 signext 0) #19
  %27 = icmp eq ptr %26, null
  br i1 %27, label %92, label %28
28:
  %29 = phi ptr [ %26, %25 ], [ %7, %14 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %35
33:
  %34 = ptrtoint ptr %0 to i64
  br label %76
35:
  %36 = load ptr, ptr %29, align 8
  %37 = ptrtoint ptr %0 to i64
  %38 = ptrtoint ptr %36 to i64
  %39 = sub i64 %37, %38
  %40 = getelementptr inbounds i8, ptr %31, i64 %39
  %41 = ptrtoint ptr %40 to i64
  %42 = and i64 %41, 7
  %43 = add i64 %42, %2
  %44 = icmp ugt i64 %43, 8
  br i1 %44, label %45, label %47, !prof !21
45:
  %46 = load i64, ptr %40, align 1
  br label %53
47:
  %48 = sub nsw i64 0, %42
  %49 = getelementptr inbounds i8, ptr %40, i64 %48
  %50 = load i64, ptr %49, align 8
  %51 = shl nuw nsw i64 %42, 3
  %52 = lshr i64 %50, %51
  br label %53
53:
  %54 = phi i64 [ %52, %47 ], [ %46, %45 ]
  %55 = shl i64 %2, 3
  %56 = sub i64 64, %55
  %57 = lshr i64 -1, %56
  %58 = and i64 %54, %57
  %59 = icmp eq i64 %58, 0
  br i1 %59, label %76, label %60, !prof !23
60:
  %61 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %62 = load ptr, ptr %61, align 8
  %63 = icmp eq ptr %62, null
  br i1 %63, label %74, label %64
64:
  %65 = lshr i64 %37, 3
  %66 = lshr i64 %38, 3
  %67 = sub nsw i64 %65, %66
  %68 = getelementptr inbounds nuw i64, ptr %62, i64 %67
  %69 = load i64, ptr %68, align 8
  %70 = icmp eq i64 %69, 0
  %71 = and i64 %69, 1
  %72 = icmp ne i64 %71, 0
  %73 = or i1 %70, %72
  br i1 %73, label %74, label %92
74:
  %75 = ptrtoint ptr %3 to i64
  br label %92
76:
  %77 = phi i64 [ %34, %33 ], [ %37, %53 ]
  %78 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %79 = load ptr, ptr %78, align 8
  %80 = icmp ne ptr %79, null
  %81 = and i64 %77, 7
  %82 = icmp eq i64 %81, 0
  %83 = and i1 %82, %80
  br i1 %83, label %84, label %92
84:
  %85 = lshr exact i64 %77, 3
  %86 = load ptr, ptr %29, align 8
  %87 = ptrtoint ptr %86 to i64
  %88 = lshr i64 %87, 3
  %89 = sub nsw i64 %85, %88
  %90 = getelementptr inbounds nuw i64, ptr %79, i64 %89
  %91 = load i64, ptr %90, align 8
  br label %92
92:
  %93 = phi i64 [ 0, %25 ], [ 0, %84 ], [ 0, %76 ], [ %58, %64 ], [ %58, %74 ]
  %94 = phi i64 [ 0, %25 ], [ %91, %84 ], [ 0, %76 ], [ %69, %64 ], [ %75, %74 ]
  %95 = insertvalue [2 x i64] poison, i64 %93, 0
  %96 = insertvalue [2 x i64] %95, i64 %94, 1
  ret [2 x i64] %96
}
define void @__rvcc_sanitize_store(ptr %0, i64 %1, i64 %2, ptr %3, i64 %4, i64 %5) #5 {
  %7 = alloca i64, align 8
  %8 = and i64 %1, 281474976710655
  %9 = add nsw i64 %8, -1
  %10 = inttoptr i64 %9 to ptr
  %11 = and i64 %1, 1
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %28, label %13, !prof !21
13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %15 = load i64, ptr %14, align 8
  %16 = icmp eq i64 %15, %1
  br i1 %16, label %17, label %28, !prof !22
17:
  %18 = load ptr, ptr %10, align 8
  %19 = ptrtoint ptr %0 to i64
  %20 = ptrtoint ptr %18 to i64
  %21 = sub i64 %19, %20
  %22 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %23 = load i64, ptr %22, align 8
  %24 = icmp ule i64 %21, %23
  %25 = sub nuw i64 %23, %21
  %26 = icmp ule i64 %2, %25
  %27 = select i1 %24, i1 %26, i1 false
  br i1 %27, label %31, label %28, !prof !22
28:
  %29 = tail call fastcc ptr @reach_slowly(ptr %0, i64 %1, i64 %2, ptr %3, i32 signext 1) #19
  %30 = icmp eq ptr %29, null
  br i1 %30, label %72, label %31
31:
  %32 = phi ptr [ %29, %28 ], [ %10, %17 ]
  %33 = icmp eq i64 %4, 0
  br i1 %33, label %35, label %34, !prof !22
34:
  store i64 %4, ptr %7, align 8
  call fastcc void @store_masks(ptr nonnull %32, ptr %0, i64 %2, ptr %7, i64 %5) #19
  br label %72
35:
  %36 = getelementptr inbounds nuw i8, ptr %32, i64 24
  %37 = load ptr, ptr %36, align 8
  %38 = icmp eq ptr %37, null
  br i1 %38, label %67, label %39
39:
  %40 = load ptr, ptr %32, align 8
  %41 = ptrtoint ptr %0 to i64
  %42 = ptrtoint ptr %40 to i64
  %43 = sub i64 %41, %42
  %44 = getelementptr inbounds i8, ptr %37, i64 %43
  %45 = ptrtoint ptr %44 to i64
  %46 = and i64 %45, 7
  %47 = sub nsw i64 0, %46
  %48 = getelementptr inbounds i8, ptr %44, i64 %47
  %49 = shl i64 %2, 3
  %50 = sub i64 64, %49
  %51 = lshr i64 -1, %50
  %52 = shl nuw nsw i64 %46, 3
  %53 = shl i64 %51, %52
  %54 = xor i64 %53, -1
  %55 = load i64, ptr %48, align 8
  %56 = and i64 %55, %54
  store i64 %56, ptr %48, align 8
  %57 = add i64 %46, %2
  %58 = icmp ugt i64 %57, 8
  br i1 %58, label %59, label %67, !prof !21
59:
  %60 = shl i64 %57, 3
  %61 = sub i64 128, %60
  %62 = lshr i64 -1, %61
  %63 = xor i64 %62, -1
  %64 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %65 = load i64, ptr %64, align 8
  %66 = and i64 %65, %63
  store i64 %66, ptr %64, align 8
  br label %67
67:
  %68 = getelementptr inbounds nuw i8, ptr %32, i64 32
  %69 = load ptr, ptr %68, align 8
  %70 = icmp eq ptr %69, null
  br i1 %70, label %72, label %71
71:
  tail call fastcc void @clear_tags(ptr nonnull %32, ptr %0, i64 %2) #19
  br label %72
72:
  ret void
}
define void @__rvcc_sanitize_store_pointer(ptr %0, i64 %1, i64 %2, ptr %3, i64 %4, i64 %5, ptr %6) #5 {
  %8 = alloca i64, align 8
  %9 = and i64 %1, 281474976710655
  %10 = add nsw i64 %9, -1
  %11 = inttoptr i64 %10 to ptr
  %12 = and i64 %1, 1
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %29, label %14, !prof !21
14:
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, %1
  br i1 %17, label %18, label %29, !prof !22
18:
  %19 = load ptr, ptr %11, align 8
  %20 = ptrtoint ptr %0 to i64
  %21 = ptrtoint ptr %19 to i64
  %22 = sub i64 %20, %21
  %23 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp ule i64 %22, %24
  %26 = sub nuw i64 %24, %22
  %27 = icmp ule i64 %2, %26
  %28 = select i1 %25, i1 %27, i1 false
  br i1 %28, label %32, label %29, !prof !22
29:
  %30 = tail call fastcc ptr @reach_slowly(ptr %0, i64 %1, i64 %2, ptr %3, i32 signext 1) #19
  %31 = icmp eq ptr %30, null
  br i1 %31, label %37, label %32
32:
  %33 = phi ptr [ %30, %29 ], [ %11, %18 ]
  %34 = getelementptr inbounds nuw i8, ptr %33, i64 84
  %35 = load i8, ptr %34, align 4, !range !9, !noundef !10
  %36 = trunc nuw i8 %35 to i1
  br i1 %36, label %37, label %38
37:
  tail call void @__rvcc_sanitize_expose(ptr %6, i64 %5, ptr null) #19
  br label %95
38:
  %39 = icmp eq i64 %4, 0
  br i1 %39, label %40, label %77, !prof !22
40:
  %41 = getelementptr inbounds nuw i8, ptr %33, i64 24
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %72, label %44
44:
  %45 = load ptr, ptr %33, align 8
  %46 = ptrtoint ptr %0 to i64
  %47 = ptrtoint ptr %45 to i64
  %48 = sub i64 %46, %47
  %49 = getelementptr inbounds i8, ptr %42, i64 %48
  %50 = ptrtoint ptr %49 to i64
  %51 = and i64 %50, 7
  %52 = sub nsw i64 0, %51
  %53 = getelementptr inbounds i8, ptr %49, i64 %52
  %54 = shl i64 %2, 3
  %55 = sub i64 64, %54
  %56 = lshr i64 -1, %55
  %57 = shl nuw nsw i64 %51, 3
  %58 = shl i64 %56, %57
  %59 = xor i64 %58, -1
  %60 = load i64, ptr %53, align 8
  %61 = and i64 %60, %59
  store i64 %61, ptr %53, align 8
  %62 = add i64 %51, %2
  %63 = icmp ugt i64 %62, 8
  br i1 %63, label %64, label %72, !prof !21
64:
  %65 = shl i64 %62, 3
  %66 = sub i64 128, %65
  %67 = lshr i64 -1, %66
  %68 = xor i64 %67, -1
  %69 = getelementptr inbounds nuw i8, ptr %53, i64 8
  %70 = load i64, ptr %69, align 8
  %71 = and i64 %70, %68
  store i64 %71, ptr %69, align 8
  br label %72
72:
  %73 = getelementptr inbounds nuw i8, ptr %33, i64 32
  %74 = load ptr, ptr %73, align 8
  %75 = icmp eq ptr %74, null
  br i1 %75, label %78, label %76
76:
  tail call fastcc void @clear_tags(ptr nonnull %33, ptr %0, i64 %2) #19
  br label %78
77:
  store i64 %4, ptr %8, align 8
  call fastcc void @store_masks(ptr nonnull %33, ptr %0, i64 %2, ptr %8, i64 %5) #19
  br label %95
78:
  %79 = and i64 %5, 1
  %80 = icmp ne i64 %79, 0
  %81 = ptrtoint ptr %0 to i64
  %82 = and i64 %81, 7
  %83 = icmp eq i64 %82, 0
  %84 = and i1 %83, %80
  br i1 %84, label %85, label %95
85:
  %86 = tail call fastcc zeroext i1 @need_tags(ptr nonnull %33) #19
  br i1 %86, label %87, label %95
87:
  %88 = load ptr, ptr %73, align 8
  %89 = lshr exact i64 %81, 3
  %90 = load ptr, ptr %33, align 8
  %91 = ptrtoint ptr %90 to i64
  %92 = lshr i64 %91, 3
  %93 = sub nsw i64 %89, %92
  %94 = getelementptr inbounds nuw i64, ptr %88, i64 %93
  store i64 %5, ptr %94, align 8
  br label %95
95:
  ret void
}
define i64 @__rvcc_sanitize_load_many(ptr %0, i64 %1, i64 %2, ptr %3, ptr %4) #5 {
  %6 = and i64 %1, 281474976710655
  %7 = add nsw i64 %6, -1
  %8 = inttoptr i64 %7 to ptr
  %9 = and i64 %1, 1
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %26, label %11, !prof !21
11:
  %12 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = icmp eq i64 %13, %1
  br i1 %14, label %15, label %26, !prof !22
15:
  %16 = load ptr, ptr %8, align 8
  %17 = ptrtoint ptr %0 to i64
  %18 = ptrtoint ptr %16 to i64
  %19 = sub i64 %17, %18
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = icmp ule i64 %19, %21
  %23 = sub nuw i64 %21, %19
  %24 = icmp ule i64 %2, %23
  %25 = select i1 %22, i1 %24, i1 false
  br i1 %25, label %28, label %26, !prof !22
26:
  %27 = tail call fastcc ptr @reach_slowly(ptr %0, i64 %1, i64 %2, ptr %3, i32 signext 0) #19
  br label %28
28:
  %29 = phi ptr [ %27, %26 ], [ %8, %15 ]
  %30 = icmp eq ptr %4, null
  br i1 %30, label %75, label %31
31:
  %32 = icmp eq ptr %29, null
  br i1 %32, label %37, label %33
33:
  %34 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %35 = load ptr, ptr %34, align 8
  %36 = icmp eq ptr %35, null
  br i1 %36, label %37, label %39
37:
  %38 = tail call ptr @__rvcc_memset(ptr nonnull %4, i32 signext 0, i64 %2) #18
  br label %75
39:
  %40 = load ptr, ptr %29, align 8
  %41 = ptrtoint ptr %0 to i64
  %42 = ptrtoint ptr %40 to i64
  %43 = sub i64 %41, %42
  %44 = getelementptr inbounds i8, ptr %35, i64 %43
  %45 = tail call ptr @__rvcc_memcpy(ptr nonnull %4, ptr nonnull %44, i64 %2) #18
  %46 = icmp eq i64 %2, 0
  br i1 %46, label %75, label %47
47:
  %48 = phi i64 [ %73, %72 ], [ 0, %39 ]
  %49 = getelementptr inbounds nuw i8, ptr %4, i64 %48
  %50 = load i8, ptr %49, align 1
  %51 = icmp eq i8 %50, 0
  br i1 %51, label %72, label %52
52:
  %53 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %54 = load ptr, ptr %53, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %70, label %56
56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 %48
  %58 = ptrtoint ptr %57 to i64
  %59 = lshr i64 %58, 3
  %60 = load ptr, ptr %29, align 8
  %61 = ptrtoint ptr %60 to i64
  %62 = lshr i64 %61, 3
  %63 = sub nsw i64 %59, %62
  %64 = getelementptr inbounds nuw i64, ptr %54, i64 %63
  %65 = load i64, ptr %64, align 8
  %66 = icmp eq i64 %65, 0
  %67 = and i64 %65, 1
  %68 = icmp ne i64 %67, 0
  %69 = or i1 %66, %68
  br i1 %69, label %70, label %75
70:
  %71 = ptrtoint ptr %3 to i64
  br label %75
72:
  %73 = add nuw i64 %48, 1
  %74 = icmp eq i64 %73, %2
  br i1 %74, label %75, label %47
75:
  %76 = phi i64 [ 0, %28 ], [ 0, %37 ], [ %65, %56 ], [ %71, %70 ], [ 0, %39 ], [ 0, %72 ]
  ret i64 %76
}
declare ptr @__rvcc_memset(ptr, i32 signext, i64) #8
declare ptr @__rvcc_memcpy(ptr, ptr, i64) #8
define void @__rvcc_sanitize_store_many(ptr %0, i64 %1, i64 %2, ptr %3, ptr readonly captures(address_is_null) %4, i64 %5) #5 {
  %7 = and i64 %1, 281474976710655
  %8 = add nsw i64 %7, -1
  %9 = inttoptr i64 %8 to ptr
  %10 = and i64 %1, 1
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %27, label %12, !prof !21
12:
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, %1
  br i1 %15, label %16, label %27, !prof !22
16:
  %17 = load ptr, ptr %9, align 8
  %18 = ptrtoint ptr %0 to i64
  %19 = ptrtoint ptr %17 to i64
  %20 = sub i64 %18, %19
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = icmp ule i64 %20, %22
  %24 = sub nuw i64 %22, %20
  %25 = icmp ule i64 %2, %24
  %26 = select i1 %23, i1 %25, i1 false
  br i1 %26, label %30, label %27, !prof !22
27:
  %28 = tail call fastcc ptr @reach_slowly(ptr %0, i64 %1, i64 %2, ptr %3, i32 signext 1) #19
  %29 = icmp eq ptr %28, null
  br i1 %29, label %35, label %30
30:
  %31 = phi ptr [ %28, %27 ], [ %9, %16 ]
  %32 = icmp eq ptr %4, null
  br i1 %32, label %34, label %33
33:
  tail call fastcc void @store_masks(ptr %31, ptr %0, i64 %2, ptr %4, i64 %5) #19
  br label %35
34:
  tail call fastcc void @define(ptr %31, ptr %0, i64 %2) #19
  br label %35
35:
  ret void
}
define internal fastcc void @store_masks(ptr nonnull %0, ptr %1, i64 %2, ptr nonnull readonly captures(none) %3, i64 %4) unnamed_addr #3 {
  tail call fastcc void @define(ptr %0, ptr %1, i64 %2) #19
  %6 = and i64 %4, 1
  %7 = icmp eq i64 %6, 0
  %8 = select i1 %7, i64 %4, i64 0
  %9 = icmp eq i64 %2, 0
  br i1 %9, label %13, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %14
13:
  ret void
14:
  %15 = phi i64 [ 0, %10 ], [ %40, %39 ]
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 %15
  %17 = load i8, ptr %16, align 1
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %39, label %19
19:
  %20 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %0, i8 zeroext 0) #19
  br i1 %20, label %21, label %39
21:
  %22 = load i8, ptr %16, align 1
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 %15
  %24 = load ptr, ptr %11, align 8
  %25 = load ptr, ptr %0, align 8
  %26 = ptrtoint ptr %23 to i64
  %27 = ptrtoint ptr %25 to i64
  %28 = sub i64 %26, %27
  %29 = getelementptr inbounds i8, ptr %24, i64 %28
  store i8 %22, ptr %29, align 1
  %30 = tail call fastcc zeroext i1 @need_tags(ptr nonnull %0) #19
  br i1 %30, label %31, label %39
31:
  %32 = load ptr, ptr %12, align 8
  %33 = lshr i64 %26, 3
  %34 = load ptr, ptr %0, align 8
  %35 = ptrtoint ptr %34 to i64
  %36 = lshr i64 %35, 3
  %37 = sub nsw i64 %33, %36
  %38 = getelementptr inbounds nuw i64, ptr %32, i64 %37
  store i64 %8, ptr %38, align 8
  br label %39
39:
  %40 = add nuw i64 %15, 1
  %41 = icmp eq i64 %40, %2
  br i1 %41, label %13, label %14
}
define internal fastcc void @define(ptr nonnull readonly captures(none) %0, ptr %1, i64 %2) unnamed_addr #3 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %14, label %7
7:
  %8 = load ptr, ptr %0, align 8
  %9 = ptrtoint ptr %1 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  %12 = getelementptr inbounds i8, ptr %5, i64 %11
  %13 = tail call ptr @__rvcc_memset(ptr nonnull %12, i32 signext 0, i64 %2) #18
  br label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %19, label %18
18:
  tail call fastcc void @clear_tags(ptr %0, ptr %1, i64 %2) #19
  br label %19
19:
  ret void
}
define ptr @__rvcc_model_malloc(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 72), align 8
  %5 = tail call fastcc ptr @allocate(i64 %4, i1 zeroext false, ptr %0) #19
  ret ptr %5
}
define internal fastcc ptr @allocate(i64 %0, i1 zeroext %1, ptr %2) unnamed_addr #3 {
  %4 = icmp sgt i64 %0, -1
  br i1 %4, label %7, label %5
5:
  %6 = tail call fastcc ptr @watch_block(ptr null, i64 %0, i32 signext 16, ptr %2) #19
  br label %15
7:
  %8 = add nuw i64 %0, 16
  %9 = tail call ptr @__rvcc_malloc(i64 %8) #18
  %10 = tail call fastcc ptr @watch_block(ptr %9, i64 %0, i32 signext 16, ptr %2) #19
  %11 = icmp ne ptr %9, null
  %12 = and i1 %1, %11
  br i1 %12, label %13, label %15
13:
  %14 = tail call ptr @__rvcc_memset(ptr nonnull %9, i32 signext 0, i64 %0) #18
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
define ptr @__rvcc_model_calloc(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 72), align 8
  %5 = zext i64 %4 to i128
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 104), align 8
  %7 = zext i64 %6 to i128
  %8 = mul nuw i128 %7, %5
  %9 = tail call i128 @llvm.umin.i128(i128 %8, i128 18446744073709551615)
  %10 = trunc nuw i128 %9 to i64
  %11 = tail call fastcc ptr @allocate(i64 %10, i1 zeroext true, ptr %0) #19
  ret ptr %11
}
define noalias ptr @__rvcc_model_free(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call fastcc ptr @block_to_free(ptr %0) #19
  %5 = icmp eq ptr %4, null
  br i1 %5, label %8, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 48
  store ptr %0, ptr %7, align 8
  tail call fastcc void @end_life(ptr nonnull %4) #19
  br label %11
8:
  %9 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 72), align 8
  %10 = inttoptr i64 %9 to ptr
  tail call void @__rvcc_free(ptr %10) #18
  br label %11
11:
  ret ptr null
}
define internal fastcc ptr @block_to_free(ptr %0) unnamed_addr #3 {
  %2 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 64), align 16
  %3 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 72), align 8
  %4 = inttoptr i64 %3 to ptr
  %5 = icmp eq i64 %3, 0
  br i1 %5, label %35, label %6
6:
  %7 = and i64 %2, 1
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %13, label %9
9:
  %10 = and i64 %2, 281474976710655
  %11 = add nsw i64 %10, -1
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %35, label %16
13:
  %14 = tail call fastcc ptr @find(ptr nonnull %4) #19
  %15 = icmp eq ptr %14, null
  br i1 %15, label %35, label %21
16:
  %17 = inttoptr i64 %11 to ptr
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %19 = load i64, ptr %18, align 8
  %20 = icmp eq i64 %19, %2
  br i1 %20, label %25, label %33
21:
  %22 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %33, label %25
25:
  %26 = phi ptr [ %17, %16 ], [ %14, %21 ]
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 82
  %28 = load i8, ptr %27, align 2
  %29 = icmp eq i8 %28, 2
  br i1 %29, label %30, label %33
30:
  %31 = load ptr, ptr %26, align 8
  %32 = icmp eq ptr %31, %4
  br i1 %32, label %35, label %33
33:
  %34 = tail call fastcc ptr @culprit(ptr nonnull %4, i64 %2) #19
  tail call fastcc void @fail_free(ptr %0, ptr nonnull %4, ptr %34) #16
  unreachable
35:
  %36 = phi ptr [ null, %9 ], [ %26, %30 ], [ null, %13 ], [ null, %1 ]
  ret ptr %36
}
declare void @__rvcc_free(ptr) #8
define ptr @__rvcc_model_realloc(ptr %0, i64 %1, i64 %2) #5 {
  %4 = alloca %struct.object, align 8
  %5 = tail call fastcc ptr @block_to_free(ptr %0) #19
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 104), align 8
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 32), align 16
  %7 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 72), align 8
  %8 = inttoptr i64 %7 to ptr
  %9 = icmp eq i64 %7, 0
  br i1 %9, label %10, label %12
10:
  %11 = tail call fastcc ptr @allocate(i64 %6, i1 zeroext false, ptr %0) #19
  br label %73
12:
  %13 = icmp eq ptr %5, null
  br i1 %13, label %14, label %16
14:
  %15 = tail call ptr @__rvcc_realloc(ptr nonnull %8, i64 %6) #18
  br label %73
16:
  %17 = icmp eq i64 %6, 0
  br i1 %17, label %18, label %20
18:
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 48
  store ptr %0, ptr %19, align 8
  tail call fastcc void @end_life(ptr nonnull %5) #19
  br label %73
20:
  %21 = icmp sgt i64 %6, -1
  br i1 %21, label %22, label %73
22:
  %23 = add nuw i64 %6, 16
  %24 = tail call ptr @__rvcc_malloc(i64 %23) #18
  %25 = icmp eq ptr %24, null
  br i1 %25, label %73, label %26
26:
  %27 = call ptr @__rvcc_memcpy(ptr nonnull %4, ptr nonnull %5, i64 128) #18
  %28 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %31 = icmp eq ptr %29, %30
  br i1 %31, label %32, label %34
32:
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store ptr %33, ptr %28, align 8
  br label %34
34:
  %35 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %46, label %38
38:
  %39 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %40 = load ptr, ptr %39, align 8
  store ptr %40, ptr %36, align 8
  %41 = icmp eq ptr %40, null
  br i1 %41, label %45, label %42
42:
  %43 = load ptr, ptr %35, align 8
  %44 = getelementptr inbounds nuw i8, ptr %40, i64 64
  store ptr %43, ptr %44, align 8
  br label %45
45:
  store ptr null, ptr %35, align 8
  br label %46
46:
  call fastcc void @begin_life(ptr nonnull %5, i8 zeroext 2, ptr nonnull %24, i64 range(i64 1, 0) %6, i32 signext 16, ptr %0) #19
  %47 = call fastcc zeroext i1 @need_masks(ptr nonnull %5, i8 zeroext -1) #19
  %48 = load ptr, ptr %4, align 8
  %49 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %50 = load i64, ptr %49, align 8
  %51 = call i64 @llvm.umin.i64(i64 range(i64 1, 0) %6, i64 %50)
  %52 = call ptr @__rvcc_memcpy(ptr nonnull %24, ptr %48, i64 %51) #18
  %53 = load ptr, ptr %4, align 8
  %54 = load i64, ptr %49, align 8
  %55 = call i64 @llvm.umin.i64(i64 range(i64 1, 0) %6, i64 %54)
  call fastcc void @copy_shadows(ptr nonnull %5, ptr nonnull %24, ptr nonnull %4, ptr %53, i64 %55) #19
  call fastcc void @drop_shadows(ptr nonnull %4) #19
  %56 = load ptr, ptr %4, align 8
  %57 = load i64, ptr %49, align 8
  %58 = getelementptr inbounds nuw i8, ptr %4, i64 83
  %59 = load i8, ptr %58, align 1
  %60 = zext i8 %59 to i32
  %61 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %62 = load ptr, ptr %61, align 8
  %63 = call fastcc ptr @new_object(i8 zeroext 2, ptr %56, i64 %57, i32 signext %60, ptr %62) #19
  %64 = icmp eq ptr %63, null
  br i1 %64, label %65, label %67
65:
  %66 = load ptr, ptr %4, align 8
  call void @__rvcc_free(ptr %66) #18
  br label %70
67:
  %68 = getelementptr inbounds nuw i8, ptr %63, i64 85
  store i8 1, ptr %68, align 1
  %69 = getelementptr inbounds nuw i8, ptr %63, i64 48
  store ptr %0, ptr %69, align 8
  call fastcc void @end_life(ptr nonnull %63) #19
  br label %70
70:
  %71 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %72 = load i64, ptr %71, align 8
  store i64 %72, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 32), align 16
  br label %73
73:
  %74 = phi ptr [ null, %18 ], [ %11, %10 ], [ %15, %14 ], [ %24, %70 ], [ null, %22 ], [ null, %20 ]
  ret ptr %74
}
declare ptr @__rvcc_realloc(ptr, i64) #8
define noalias ptr @__rvcc_model_aligned_alloc(ptr %0, i64 %1, i64 %2) #5 {
  %4 = inttoptr i64 %2 to ptr
  %5 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 104), align 8
  %6 = tail call fastcc ptr @watch_block(ptr %4, i64 %5, i32 signext 0, ptr %0) #19
  %7 = icmp eq ptr %6, null
  br i1 %7, label %10, label %8
8:
  %9 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %6, i8 zeroext -1) #19
  br label %10
10:
  ret ptr null
}
define internal fastcc ptr @watch_block(ptr %0, i64 %1, i32 signext range(i32 0, 17) %2, ptr %3) unnamed_addr #3 {
  %5 = icmp eq ptr %0, null
  br i1 %5, label %12, label %6
6:
  %7 = tail call fastcc ptr @new_object(i8 zeroext 2, ptr nonnull %0, i64 %1, i32 signext %2, ptr %3) #19
  %8 = icmp eq ptr %7, null
  br i1 %8, label %12, label %9
9:
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %11 = load i64, ptr %10, align 8
  br label %12
12:
  %13 = phi ptr [ %7, %9 ], [ null, %6 ], [ null, %4 ]
  %14 = phi i64 [ %11, %9 ], [ 0, %6 ], [ 0, %4 ]
  store i64 %14, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 32), align 16
  ret ptr %13
}
define noalias ptr @__rvcc_model_memmove(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  %5 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext 1, i64 %4, i32 signext 0) #19
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  %7 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext 0, i64 %6, i32 signext 1) #19
  %8 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 72), align 8
  %9 = inttoptr i64 %8 to ptr
  %10 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 104), align 8
  %11 = inttoptr i64 %10 to ptr
  %12 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  tail call fastcc void @copy_shadows(ptr %7, ptr %9, ptr %5, ptr %11, i64 %12) #19
  ret ptr null
}
define internal fastcc ptr @reach_argument(ptr %0, i32 signext %1, i64 %2, i32 signext range(i32 0, 2) %3) unnamed_addr #3 {
  %5 = icmp eq i64 %2, 0
  br i1 %5, label %35, label %6
6:
  %7 = sext i32 %1 to i64
  %8 = getelementptr inbounds %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %10 = load i64, ptr %9, align 8
  %11 = inttoptr i64 %10 to ptr
  %12 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %13 = load i64, ptr %12, align 16
  %14 = and i64 %13, 281474976710655
  %15 = add nsw i64 %14, -1
  %16 = inttoptr i64 %15 to ptr
  %17 = and i64 %13, 1
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %33, label %19, !prof !21
19:
  %20 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %21 = load i64, ptr %20, align 8
  %22 = icmp eq i64 %21, %13
  br i1 %22, label %23, label %33, !prof !22
23:
  %24 = load ptr, ptr %16, align 8
  %25 = ptrtoint ptr %24 to i64
  %26 = sub i64 %10, %25
  %27 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = icmp ule i64 %26, %28
  %30 = sub nuw i64 %28, %26
  %31 = icmp ule i64 %2, %30
  %32 = select i1 %29, i1 %31, i1 false
  br i1 %32, label %35, label %33, !prof !22
33:
  %34 = tail call fastcc ptr @reach_slowly(ptr %11, i64 %13, i64 %2, ptr %0, i32 signext range(i32 0, 2) %3) #19
  br label %35
35:
  %36 = phi ptr [ null, %4 ], [ %34, %33 ], [ %16, %23 ]
  ret ptr %36
}
define internal fastcc void @copy_shadows(ptr %0, ptr %1, ptr readonly captures(address_is_null) %2, ptr %3, i64 %4) unnamed_addr #3 {
  %6 = icmp eq ptr %0, null
  br i1 %6, label %11, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %9 = load i8, ptr %8, align 4, !range !9, !noundef !10
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  tail call fastcc void @expose_targets(ptr %3, i64 %4) #19
  br label %105
12:
  %13 = icmp eq ptr %2, null
  br i1 %13, label %35, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %35, label %18
18:
  %19 = tail call fastcc zeroext i1 @need_masks(ptr nonnull %0, i8 zeroext 0) #19
  br i1 %19, label %20, label %35
20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %22 = load ptr, ptr %21, align 8
  %23 = load ptr, ptr %0, align 8
  %24 = ptrtoint ptr %1 to i64
  %25 = ptrtoint ptr %23 to i64
  %26 = sub i64 %24, %25
  %27 = getelementptr inbounds i8, ptr %22, i64 %26
  %28 = load ptr, ptr %15, align 8
  %29 = load ptr, ptr %2, align 8
  %30 = ptrtoint ptr %3 to i64
  %31 = ptrtoint ptr %29 to i64
  %32 = sub i64 %30, %31
  %33 = getelementptr inbounds i8, ptr %28, i64 %32
  %34 = tail call ptr @__rvcc_memmove(ptr %27, ptr %33, i64 %4) #18
  br label %50
35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %37 = load ptr, ptr %36, align 8
  %38 = icmp eq ptr %37, null
  br i1 %38, label %46, label %39
39:
  %40 = load ptr, ptr %0, align 8
  %41 = ptrtoint ptr %1 to i64
  %42 = ptrtoint ptr %40 to i64
  %43 = sub i64 %41, %42
  %44 = getelementptr inbounds i8, ptr %37, i64 %43
  %45 = tail call ptr @__rvcc_memset(ptr nonnull %44, i32 signext 0, i64 %4) #18
  br label %46
46:
  br i1 %13, label %96, label %47
47:
  %48 = ptrtoint ptr %1 to i64
  %49 = ptrtoint ptr %3 to i64
  br label %50
50:
  %51 = phi i64 [ %49, %47 ], [ %30, %20 ]
  %52 = phi i64 [ %48, %47 ], [ %24, %20 ]
  %53 = sub i64 0, %52
  %54 = and i64 %53, 7
  %55 = sub i64 %52, %51
  %56 = and i64 %55, 7
  %57 = icmp ne i64 %56, 0
  %58 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %59 = load ptr, ptr %58, align 8
  %60 = icmp eq ptr %59, null
  %61 = or i1 %57, %60
  %62 = or disjoint i64 %54, 8
  %63 = icmp ult i64 %4, %62
  %64 = select i1 %61, i1 true, i1 %63
  br i1 %64, label %96, label %65
65:
  %66 = tail call fastcc zeroext i1 @need_tags(ptr nonnull %0) #19
  br i1 %66, label %67, label %96
67:
  %68 = sub nuw i64 %4, %54
  %69 = and i64 %68, -8
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %71 = load ptr, ptr %70, align 8
  %72 = getelementptr inbounds nuw i8, ptr %1, i64 %54
  %73 = ptrtoint ptr %72 to i64
  %74 = lshr i64 %73, 3
  %75 = load ptr, ptr %0, align 8
  %76 = ptrtoint ptr %75 to i64
  %77 = lshr i64 %76, 3
  %78 = sub nsw i64 %74, %77
  %79 = getelementptr inbounds nuw i64, ptr %71, i64 %78
  %80 = load ptr, ptr %58, align 8
  %81 = getelementptr inbounds nuw i8, ptr %3, i64 %54
  %82 = ptrtoint ptr %81 to i64
  %83 = lshr i64 %82, 3
  %84 = load ptr, ptr %2, align 8
  %85 = ptrtoint ptr %84 to i64
  %86 = lshr i64 %85, 3
  %87 = sub nsw i64 %83, %86
  %88 = getelementptr inbounds nuw i64, ptr %80, i64 %87
  %89 = tail call ptr @__rvcc_memmove(ptr %79, ptr %88, i64 %69) #18
  %90 = icmp eq i64 %54, 0
  br i1 %90, label %92, label %91
91:
  tail call fastcc void @clear_tags(ptr %0, ptr %1, i64 %54) #19
  br label %92
92:
  %93 = or disjoint i64 %69, %54
  %94 = getelementptr inbounds nuw i8, ptr %1, i64 %93
  %95 = sub i64 %4, %93
  br label %96
96:
  %97 = phi i64 [ %95, %92 ], [ %4, %65 ], [ %4, %46 ], [ %4, %50 ]
  %98 = phi ptr [ %94, %92 ], [ %1, %65 ], [ %1, %46 ], [ %1, %50 ]
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %100 = load ptr, ptr %99, align 8
  %101 = icmp ne ptr %100, null
  %102 = icmp ne i64 %97, 0
  %103 = select i1 %101, i1 %102, i1 false
  br i1 %103, label %104, label %105
104:
  tail call fastcc void @clear_tags(ptr %0, ptr %98, i64 %97) #19
  br label %105
105:
  ret void
}
define noalias ptr @__rvcc_model_memset(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %4) #19
  ret ptr null
}
define internal fastcc void @writes(ptr %0, i32 signext %1, i64 %2) unnamed_addr #3 {
  %4 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext %1, i64 %2, i32 signext 1) #19
  %5 = icmp eq ptr %4, null
  br i1 %5, label %12, label %6
6:
  %7 = sext i32 %1 to i64
  %8 = getelementptr inbounds %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %10 = load i64, ptr %9, align 8
  %11 = inttoptr i64 %10 to ptr
  tail call fastcc void @define(ptr %4, ptr %11, i64 %2) #19
  br label %12
12:
  ret void
}
define noalias ptr @__rvcc_model_memcmp(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  %5 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext 0, i64 %4, i32 signext 0) #19
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  %7 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext 1, i64 %6, i32 signext 0) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_va_start(ptr %0, i64 %1, i64 %2) #5 {
  tail call fastcc void @fills(ptr %0) #19
  ret ptr null
}
define internal fastcc void @fills(ptr %0) unnamed_addr #3 {
  %2 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext 0, i64 1, i32 signext 1) #19
  %3 = icmp eq ptr %2, null
  br i1 %3, label %13, label %4
4:
  %5 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 72), align 8
  %6 = inttoptr i64 %5 to ptr
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 %9
  %11 = ptrtoint ptr %10 to i64
  %12 = sub i64 %11, %5
  tail call fastcc void @define(ptr %2, ptr %6, i64 %12) #19
  br label %13
13:
  ret void
}
define noalias ptr @__rvcc_model_strlen(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 0, i64 -1) #19
  ret ptr null
}
define internal fastcc i64 @uses_text(ptr %0, i32 signext %1, i64 %2) unnamed_addr #3 {
  %4 = tail call fastcc i64 @measure(ptr %0, i32 signext %1, i64 %2, i32 signext 0) #19
  %5 = add i64 %4, 1
  %6 = tail call i64 @llvm.umin.i64(i64 %5, i64 %2)
  tail call fastcc void @uses(ptr %0, i32 signext %1, i64 %6) #19
  ret i64 %4
}
define noalias ptr @__rvcc_model_strcmp(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 0, i64 -1) #19
  %5 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 1, i64 -1) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strcpy(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 1, i64 -1) #19
  %5 = add i64 %4, 1
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %5) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strncpy(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  %5 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 1, i64 %4) #19
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %6) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strcat(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 0, i64 -1) #19
  %5 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 1, i64 -1) #19
  %6 = add i64 %4, 1
  %7 = add i64 %6, %5
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %7) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strncat(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 0, i64 -1) #19
  %5 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  %6 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 1, i64 %5) #19
  %7 = add i64 %4, 1
  %8 = add i64 %7, %6
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %8) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_strdup(ptr %0, i64 %1, i64 %2) #5 {
  %4 = inttoptr i64 %2 to ptr
  %5 = tail call fastcc i64 @uses_text(ptr %0, i32 signext 0, i64 -1) #19
  %6 = add i64 %5, 1
  %7 = tail call fastcc ptr @watch_block(ptr %4, i64 %6, i32 signext 0, ptr %0) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_getarray(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call i64 @llvm.smax.i64(i64 %2, i64 0)
  %5 = shl i64 %4, 2
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %5) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_putarray(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 72), align 8
  %5 = trunc i64 %4 to i32
  %6 = tail call i32 @llvm.smax.i32(i32 %5, i32 0)
  %7 = zext nneg i32 %6 to i64
  %8 = shl nuw nsw i64 %7, 2
  tail call fastcc void @uses(ptr %0, i32 signext 1, i64 %8) #19
  ret ptr null
}
define internal fastcc void @uses(ptr %0, i32 signext %1, i64 %2) unnamed_addr #3 {
  %4 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext %1, i64 %2, i32 signext 0) #19
  %5 = icmp eq ptr %4, null
  br i1 %5, label %32, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %32, label %10
10:
  %11 = sext i32 %1 to i64
  %12 = getelementptr inbounds %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %11
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %14 = load i64, ptr %13, align 8
  %15 = inttoptr i64 %14 to ptr
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 %2
  %17 = icmp eq i64 %2, 0
  br i1 %17, label %32, label %18
18:
  %19 = load ptr, ptr %4, align 8
  %20 = ptrtoint ptr %19 to i64
  br label %21
21:
  %22 = phi ptr [ %15, %18 ], [ %30, %29 ]
  %23 = ptrtoint ptr %22 to i64
  %24 = sub i64 %23, %20
  %25 = getelementptr inbounds i8, ptr %8, i64 %24
  %26 = load i8, ptr %25, align 1
  %27 = icmp eq i8 %26, 0
  br i1 %27, label %29, label %28
28:
  tail call fastcc void @fail_unwritten(ptr %0, ptr %22, ptr %4) #16
  unreachable
29:
  %30 = getelementptr inbounds nuw i8, ptr %22, i64 1
  %31 = icmp ult ptr %30, %16
  br i1 %31, label %21, label %32
32:
  ret void
}
define noalias ptr @__rvcc_model_fgets(ptr %0, i64 %1, i64 %2) #5 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %6, label %5
5:
  tail call fastcc void @wrote_text(ptr %0, i32 signext 0) #19
  br label %6
6:
  ret ptr null
}
define internal fastcc void @wrote_text(ptr %0, i32 signext %1) unnamed_addr #5 {
  %3 = tail call fastcc i64 @measure(ptr %0, i32 signext %1, i64 -1, i32 signext 1) #19
  %4 = add i64 %3, 1
  tail call fastcc void @writes(ptr %0, i32 signext %1, i64 %4) #19
  ret void
}
define noalias ptr @__rvcc_model_fread(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 104), align 8
  %5 = mul i64 %4, %2
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %5) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_fwrite(ptr %0, i64 %1, i64 %2) #5 {
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 104), align 8
  %5 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 136), align 8
  %6 = mul i64 %5, %4
  %7 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext 0, i64 %6, i32 signext 0) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_printf(ptr %0, i64 %1, i64 %2) #5 {
  tail call fastcc void @prints(ptr %0, i64 0, i64 %1) #19
  ret ptr null
}
define internal fastcc void @prints(ptr %0, i64 range(i64 0, 3) %1, i64 %2) unnamed_addr #3 {
  %4 = alloca ptr, align 8
  %5 = alloca %struct.directive, align 8
  %6 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %1
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %8 = load i64, ptr %7, align 8
  %9 = inttoptr i64 %8 to ptr
  store ptr %9, ptr %4, align 8
  %10 = trunc nuw nsw i64 %1 to i32
  %11 = tail call fastcc i64 @uses_text(ptr %0, i32 signext %10, i64 -1) #19
  %12 = call fastcc zeroext i1 @next_directive(ptr %4, ptr %5) #19
  br i1 %12, label %13, label %58
13:
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 41
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 32
  br label %18
18:
  %19 = phi i64 [ %1, %13 ], [ %28, %56 ]
  %20 = load i8, ptr %14, align 1
  %21 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %20, ptr nonnull @.str.19) #19
  br i1 %21, label %24, label %22
22:
  %23 = add i64 %19, 1
  tail call fastcc void @expose_arguments(i64 %23, i64 %2) #19
  br label %58
24:
  %25 = load i32, ptr %5, align 8
  %26 = sext i32 %25 to i64
  %27 = add i64 %19, %26
  %28 = add i64 %27, 1
  %29 = icmp ult i64 %28, %2
  br i1 %29, label %30, label %58
30:
  %31 = load i8, ptr %15, align 8, !range !9, !noundef !10
  %32 = trunc nuw i8 %31 to i1
  br i1 %32, label %33, label %39
33:
  %34 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %27
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %36 = load i64, ptr %35, align 8
  %37 = shl i64 %36, 32
  %38 = ashr exact i64 %37, 32
  br label %41
39:
  %40 = load i64, ptr %16, align 8
  br label %41
41:
  %42 = phi i64 [ %38, %33 ], [ %40, %39 ]
  %43 = icmp eq i8 %20, 115
  %44 = load i64, ptr %17, align 8
  %45 = icmp ne i64 %44, 8
  %46 = select i1 %43, i1 %45, i1 false
  br i1 %46, label %47, label %56
47:
  %48 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %28
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 24
  %50 = load i64, ptr %49, align 8
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %56, label %52
52:
  %53 = trunc i64 %28 to i32
  %54 = tail call i64 @llvm.smax.i64(i64 %42, i64 -1)
  %55 = tail call fastcc i64 @uses_text(ptr %0, i32 signext %53, i64 %54) #19
  br label %56
56:
  %57 = call fastcc zeroext i1 @next_directive(ptr %4, ptr %5) #19
  br i1 %57, label %18, label %58
58:
  ret void
}
define noalias ptr @__rvcc_model_fprintf(ptr %0, i64 %1, i64 %2) #5 {
  tail call fastcc void @prints(ptr %0, i64 1, i64 %1) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_snprintf(ptr %0, i64 %1, i64 %2) #5 {
  tail call fastcc void @prints(ptr %0, i64 2, i64 %1) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_sprintf_result(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call i64 @llvm.smax.i64(i64 %2, i64 -1)
  %5 = add nsw i64 %4, 1
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %5) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_snprintf_result(ptr %0, i64 %1, i64 %2) #5 {
  %4 = tail call i64 @llvm.smax.i64(i64 %2, i64 -1)
  %5 = add nsw i64 %4, 1
  %6 = load i64, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 104), align 8
  %7 = tail call i64 @llvm.umin.i64(i64 %5, i64 %6)
  tail call fastcc void @writes(ptr %0, i32 signext 0, i64 %7) #19
  ret ptr null
}
define noalias ptr @__rvcc_model_scanf(ptr %0, i64 %1, i64 %2) #5 {
  tail call fastcc void @scanned(ptr %0, i64 0, i64 %1, i64 %2) #19
  ret ptr null
}
define internal fastcc void @scanned(ptr %0, i64 range(i64 0, 2) %1, i64 %2, i64 %3) unnamed_addr #3 {
  %5 = alloca ptr, align 8
  %6 = alloca %struct.directive, align 8
  %7 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %1
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %9 = load i64, ptr %8, align 8
  %10 = inttoptr i64 %9 to ptr
  store ptr %10, ptr %5, align 8
  %11 = call fastcc zeroext i1 @next_directive(ptr %5, ptr %6) #19
  br i1 %11, label %12, label %67
12:
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 41
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 8
  br label %17
17:
  %18 = phi i64 [ %1, %12 ], [ %65, %63 ]
  %19 = phi i64 [ %3, %12 ], [ %64, %63 ]
  %20 = load i8, ptr %13, align 1
  %21 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %20, ptr nonnull @.str.22) #19
  %22 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %20, ptr nonnull @.str.23) #19
  %23 = select i1 %21, i1 true, i1 %22
  br i1 %23, label %26, label %24
24:
  %25 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %20, ptr nonnull @.str.24) #19
  br i1 %25, label %26, label %30
26:
  %27 = load i64, ptr %14, align 8
  %28 = icmp eq i64 %27, 8
  %29 = select i1 %21, i1 %28, i1 false
  br i1 %29, label %30, label %32
30:
  %31 = add i64 %18, 1
  tail call fastcc void @expose_arguments(i64 %31, i64 %2) #19
  br label %67
32:
  %33 = load i32, ptr %6, align 8
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %35, label %63
35:
  %36 = add i64 %18, 1
  %37 = icmp ult i64 %36, %2
  br i1 %37, label %38, label %67
38:
  br i1 %22, label %39, label %44
39:
  %40 = load i8, ptr %15, align 8, !range !9, !noundef !10
  %41 = trunc nuw i8 %40 to i1
  %42 = tail call i64 @llvm.umax.i64(i64 %27, i64 4)
  %43 = select i1 %41, i64 16, i64 %42
  store i64 %43, ptr %14, align 8
  br label %44
44:
  %45 = phi i64 [ %27, %38 ], [ %43, %39 ]
  %46 = icmp eq i8 %20, 110
  br i1 %46, label %47, label %49
47:
  %48 = trunc i64 %36 to i32
  tail call fastcc void @writes(ptr %0, i32 signext %48, i64 %45) #19
  br label %63
49:
  %50 = add nsw i64 %19, -1
  %51 = icmp slt i64 %19, 1
  br i1 %51, label %67, label %52
52:
  %53 = icmp eq i8 %20, 99
  %54 = trunc i64 %36 to i32
  br i1 %53, label %55, label %58
55:
  %56 = load i64, ptr %16, align 8
  %57 = tail call i64 @llvm.smax.i64(i64 %56, i64 1)
  tail call fastcc void @writes(ptr %0, i32 signext %54, i64 %57) #19
  br label %63
58:
  br i1 %21, label %59, label %60
59:
  tail call fastcc void @wrote_text(ptr %0, i32 signext %54) #19
  br label %63
60:
  %61 = icmp eq i8 %20, 112
  %62 = select i1 %61, i64 8, i64 %45
  tail call fastcc void @writes(ptr %0, i32 signext %54, i64 %62) #19
  br label %63
63:
  %64 = phi i64 [ %50, %55 ], [ %50, %59 ], [ %19, %32 ], [ %50, %60 ], [ %19, %47 ]
  %65 = phi i64 [ %36, %55 ], [ %36, %59 ], [ %18, %32 ], [ %36, %60 ], [ %36, %47 ]
  %66 = call fastcc zeroext i1 @next_directive(ptr %5, ptr %6) #19
  br i1 %66, label %17, label %67
67:
  ret void
}
define noalias ptr @__rvcc_model_fscanf(ptr %0, i64 %1, i64 %2) #5 {
  tail call fastcc void @scanned(ptr %0, i64 1, i64 %1, i64 %2) #19
  ret ptr null
}
declare void @llvm.va_start.p0(ptr) #9
declare signext i32 @__rvcc_vsnprintf(ptr, i64, ptr, ptr) #8
declare void @__rvcc_report(ptr, ptr, i32 signext) #10
declare signext i32 @__rvcc_snprintf(ptr, i64, ptr, ...) #8
declare ptr @__rvcc_malloc(i64) #8
define internal fastcc void @end_life(ptr initializes((16, 24)) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 82
  %3 = load i8, ptr %2, align 2
  %4 = icmp eq i8 %3, 2
  %5 = select i1 %4, ptr @dead_blocks, ptr @dead_slots
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 0, ptr %6, align 8
  tail call fastcc void @drop_shadows(ptr %0) #19
  %7 = load i8, ptr %2, align 2
  %8 = icmp eq i8 %7, 2
  br i1 %8, label %9, label %15
9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i64, ptr %10, align 8
  %12 = select i1 %4, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i64 24), ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i64 24)
  %13 = load i64, ptr %12, align 8
  %14 = add i64 %13, %11
  store i64 %14, ptr %12, align 8
  br label %27
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %27, label %19
19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %21 = load ptr, ptr %20, align 8
  store ptr %21, ptr %17, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %26, label %23
23:
  %24 = load ptr, ptr %16, align 8
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 64
  store ptr %24, ptr %25, align 8
  br label %26
26:
  store ptr null, ptr %16, align 8
  br label %27
27:
  %28 = select i1 %4, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i64 16), ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i64 16)
  %29 = load i64, ptr %28, align 8
  %30 = add i64 %29, 1
  store i64 %30, ptr %28, align 8
  %31 = icmp eq i64 %29, 0
  %32 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i64 8), align 8
  %33 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i64 8), align 8
  %34 = select i1 %4, ptr %32, ptr %33
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 72
  %36 = select i1 %31, ptr %5, ptr %35
  store ptr %0, ptr %36, align 8
  %37 = select i1 %4, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i64 8), ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i64 8)
  store ptr %0, ptr %37, align 8
  %38 = select i1 %4, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i64 24), ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i64 24)
  br label %39
39:
  %40 = phi i64 [ %75, %74 ], [ %30, %27 ]
  %41 = icmp ugt i64 %40, 4096
  br i1 %41, label %47, label %42
42:
  %43 = load i64, ptr getelementptr inbounds nuw (i8, ptr @dead_blocks, i64 24), align 8
  %44 = load i64, ptr getelementptr inbounds nuw (i8, ptr @dead_slots, i64 24), align 8
  %45 = select i1 %4, i64 %43, i64 %44
  %46 = icmp ugt i64 %45, 16777216
  br i1 %46, label %47, label %77
47:
  %48 = load ptr, ptr %5, align 8
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 72
  %50 = load ptr, ptr %49, align 8
  store ptr %50, ptr %5, align 8
  %51 = add i64 %40, -1
  store i64 %51, ptr %28, align 8
  %52 = getelementptr inbounds nuw i8, ptr %48, i64 82
  %53 = load i8, ptr %52, align 2
  %54 = icmp eq i8 %53, 2
  br i1 %54, label %55, label %74
55:
  %56 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %57 = load i64, ptr %56, align 8
  %58 = load i64, ptr %38, align 8
  %59 = sub i64 %58, %57
  store i64 %59, ptr %38, align 8
  %60 = getelementptr inbounds nuw i8, ptr %48, i64 64
  %61 = load ptr, ptr %60, align 8
  %62 = icmp eq ptr %61, null
  br i1 %62, label %71, label %63
63:
  %64 = getelementptr inbounds nuw i8, ptr %48, i64 56
  %65 = load ptr, ptr %64, align 8
  store ptr %65, ptr %61, align 8
  %66 = icmp eq ptr %65, null
  br i1 %66, label %70, label %67
67:
  %68 = load ptr, ptr %60, align 8
  %69 = getelementptr inbounds nuw i8, ptr %65, i64 64
  store ptr %68, ptr %69, align 8
  br label %70
70:
  store ptr null, ptr %60, align 8
  br label %71
71:
  %72 = load ptr, ptr %48, align 8
  tail call void @__rvcc_free(ptr %72) #18
  %73 = load i64, ptr %28, align 8
  br label %74
74:
  %75 = phi i64 [ %73, %71 ], [ %51, %47 ]
  %76 = load ptr, ptr @spare_records, align 8
  store ptr %76, ptr %49, align 8
  store ptr %48, ptr @spare_records, align 8
  br label %39
77:
  ret void
}
define internal fastcc ptr @reach_slowly(ptr %0, i64 %1, i64 %2, ptr %3, i32 signext range(i32 0, 2) %4) unnamed_addr #3 {
  %6 = and i64 %1, 1
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %11, label %8
8:
  %9 = and i64 %1, 281474976710655
  %10 = icmp eq i64 %9, 1
  br i1 %10, label %31, label %29
11:
  %12 = tail call fastcc ptr @find(ptr %0) #19
  %13 = icmp eq ptr %12, null
  br i1 %13, label %31, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %29, label %18
18:
  %19 = load ptr, ptr %12, align 8
  %20 = ptrtoint ptr %0 to i64
  %21 = ptrtoint ptr %19 to i64
  %22 = sub i64 %20, %21
  %23 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp ule i64 %22, %24
  %26 = sub nuw i64 %24, %22
  %27 = icmp ule i64 %2, %26
  %28 = select i1 %25, i1 %27, i1 false
  br i1 %28, label %31, label %29
29:
  %30 = tail call fastcc ptr @culprit(ptr %0, i64 %1) #19
  tail call fastcc void @fail_access(ptr %3, i32 signext %4, ptr %0, i64 %2, ptr %30) #16
  unreachable
31:
  %32 = phi ptr [ null, %11 ], [ %12, %18 ], [ null, %8 ]
  ret ptr %32
}
define internal fastcc void @fail_access(ptr %0, i32 signext range(i32 0, 2) %1, ptr %2, i64 %3, ptr readonly captures(address_is_null) %4) unnamed_addr #1 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i32, ptr %6, align 4
  %8 = sext i32 %7 to i64
  %9 = getelementptr inbounds i8, ptr %0, i64 %8
  %10 = icmp eq i32 %1, 0
  %11 = select i1 %10, ptr @.str.5, ptr @.str.4
  %12 = icmp eq ptr %4, null
  br i1 %12, label %13, label %14
13:
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 signext 11, ptr nonnull @.str.6, ptr nonnull %9, ptr nonnull %11) #16
  unreachable
14:
  tail call fastcc void @describe(ptr %4) #19
  %15 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %29, label %18
18:
  %19 = icmp eq i64 %3, 1
  %20 = select i1 %19, ptr @.str.11, ptr @.str.13
  %21 = load ptr, ptr %4, align 8
  %22 = ptrtoint ptr %2 to i64
  %23 = ptrtoint ptr %21 to i64
  %24 = sub i64 %22, %23
  %25 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, 1
  %28 = select i1 %27, ptr @.str.11, ptr @.str.13
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 signext 11, ptr nonnull @.str.7, ptr nonnull %9, ptr nonnull %11, i64 %3, ptr nonnull %20, i64 %24, ptr nonnull @describe.phrase, i64 %26, ptr nonnull %28) #16
  unreachable
29:
  %30 = getelementptr inbounds nuw i8, ptr %4, i64 82
  %31 = load i8, ptr %30, align 2
  %32 = icmp eq i8 %31, 1
  br i1 %32, label %33, label %34
33:
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 signext 11, ptr nonnull @.str.8, ptr nonnull %9, ptr nonnull %11, ptr nonnull @describe.phrase) #16
  unreachable
34:
  %35 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %36 = load ptr, ptr %35, align 8
  tail call fastcc void @place_of(ptr %36) #19
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 signext 11, ptr nonnull @.str.9, ptr nonnull %9, ptr nonnull %11, ptr nonnull @describe.phrase, ptr nonnull @place_of.place) #16
  unreachable
}
define internal fastcc ptr @culprit(ptr readonly %0, i64 %1) unnamed_addr #4 {
  %3 = tail call fastcc ptr @find(ptr %0) #19
  %4 = and i64 %1, 1
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %22, label %6
6:
  %7 = icmp eq ptr %3, null
  br i1 %7, label %12, label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 85
  %10 = load i8, ptr %9, align 1, !range !9, !noundef !10
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %22, label %12
12:
  %13 = lshr i64 %1, 48
  %14 = and i64 %1, 281474976710655
  %15 = add nsw i64 %14, -1
  %16 = inttoptr i64 %15 to ptr
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 80
  %18 = load i16, ptr %17, align 8
  %19 = zext i16 %18 to i64
  %20 = icmp eq i64 %13, %19
  %21 = select i1 %20, ptr %16, ptr null
  br label %22
22:
  %23 = phi ptr [ %3, %2 ], [ %3, %8 ], [ %21, %12 ]
  ret ptr %23
}
define internal fastcc void @describe(ptr nonnull readonly captures(none) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 82
  %3 = load i8, ptr %2, align 2
  %4 = icmp eq i8 %3, 2
  %5 = select i1 %4, ptr @.str.10, ptr @.str.11
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %9 = load i32, ptr %8, align 4
  %10 = sext i32 %9 to i64
  %11 = getelementptr inbounds i8, ptr %7, i64 %10
  tail call fastcc void @place_of(ptr %7) #19
  %12 = tail call signext i32 (ptr, i64, ptr, ...) @__rvcc_snprintf(ptr nonnull @describe.phrase, i64 600, ptr nonnull @.str.12, ptr nonnull %5, ptr %11, ptr nonnull @place_of.place) #18
  ret void
}
define internal fastcc void @clear_tags(ptr nonnull readonly captures(none) %0, ptr %1, i64 %2) unnamed_addr #11 {
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  %5 = ptrtoint ptr %1 to i64
  %6 = and i64 %5, 7
  %7 = sub nsw i64 0, %6
  %8 = icmp sgt i64 %2, %7
  br i1 %8, label %9, label %12
9:
  %10 = getelementptr inbounds i8, ptr %1, i64 %7
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %13
12:
  ret void
13:
  %14 = phi ptr [ %10, %9 ], [ %33, %32 ]
  %15 = load ptr, ptr %11, align 8
  %16 = ptrtoint ptr %14 to i64
  %17 = lshr i64 %16, 3
  %18 = load ptr, ptr %0, align 8
  %19 = ptrtoint ptr %18 to i64
  %20 = lshr i64 %19, 3
  %21 = sub nsw i64 %17, %20
  %22 = getelementptr inbounds nuw i64, ptr %15, i64 %21
  %23 = load i64, ptr %22, align 8
  %24 = and i64 %23, 1
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %26, label %31
26:
  %27 = icmp ult ptr %14, %1
  %28 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %29 = icmp ugt ptr %28, %4
  %30 = select i1 %27, i1 true, i1 %29
  br i1 %30, label %32, label %31
31:
  store i64 0, ptr %22, align 8
  br label %32
32:
  %33 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %34 = icmp ult ptr %33, %4
  br i1 %34, label %13, label %12
}
define internal fastcc void @fail_free(ptr %0, ptr %1, ptr readonly captures(address_is_null) %2) unnamed_addr #1 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i32, ptr %4, align 4
  %6 = sext i32 %5 to i64
  %7 = getelementptr inbounds i8, ptr %0, i64 %6
  %8 = icmp eq ptr %2, null
  br i1 %8, label %9, label %10
9:
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 signext 6, ptr nonnull @.str.14, ptr nonnull %7) #16
  unreachable
10:
  tail call fastcc void @describe(ptr %2) #19
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 82
  %12 = load i8, ptr %11, align 2
  %13 = icmp eq i8 %12, 2
  br i1 %13, label %15, label %14
14:
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 signext 6, ptr nonnull @.str.15, ptr nonnull %7, ptr nonnull @describe.phrase) #16
  unreachable
15:
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %22
19:
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %21 = load ptr, ptr %20, align 8
  tail call fastcc void @place_of(ptr %21) #19
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 signext 6, ptr nonnull @.str.16, ptr nonnull %7, ptr nonnull @describe.phrase, ptr nonnull @place_of.place) #16
  unreachable
22:
  %23 = load ptr, ptr %2, align 8
  %24 = ptrtoint ptr %1 to i64
  %25 = ptrtoint ptr %23 to i64
  %26 = sub i64 %24, %25
  tail call void (ptr, i32, ptr, ...) @fail(ptr nonnull %0, i32 signext 6, ptr nonnull @.str.17, ptr nonnull %7, i64 %26, ptr nonnull @describe.phrase) #16
  unreachable
}
declare ptr @__rvcc_memmove(ptr, ptr, i64) #8
define internal fastcc i64 @measure(ptr %0, i32 signext %1, i64 %2, i32 signext range(i32 0, 2) %3) unnamed_addr #3 {
  %5 = sext i32 %1 to i64
  %6 = getelementptr inbounds %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %8 = load i64, ptr %7, align 8
  %9 = inttoptr i64 %8 to ptr
  %10 = icmp ne i64 %2, 0
  %11 = zext i1 %10 to i64
  %12 = tail call fastcc ptr @reach_argument(ptr %0, i32 signext %1, i64 %11, i32 signext %3) #19
  %13 = icmp eq ptr %12, null
  br i1 %13, label %22, label %14
14:
  %15 = load ptr, ptr %12, align 8
  %16 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 %17
  %19 = ptrtoint ptr %18 to i64
  %20 = sub i64 %19, %8
  %21 = tail call i64 @llvm.umin.i64(i64 %2, i64 %20)
  br label %22
22:
  %23 = phi i64 [ %21, %14 ], [ %2, %4 ]
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %33, label %25
25:
  %26 = phi i64 [ %31, %30 ], [ 0, %22 ]
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 %26
  %28 = load i8, ptr %27, align 1
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %33, label %30
30:
  %31 = add nuw i64 %26, 1
  %32 = icmp eq i64 %31, %23
  br i1 %32, label %33, label %25
33:
  %34 = phi i64 [ 0, %22 ], [ %23, %30 ], [ %26, %25 ]
  ret i64 %34
}
define internal fastcc void @fail_unwritten(ptr %0, ptr %1, ptr nonnull readonly captures(none) %2) unnamed_addr #1 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i32, ptr %4, align 4
  %6 = sext i32 %5 to i64
  %7 = getelementptr inbounds i8, ptr %0, i64 %6
  %8 = load ptr, ptr %2, align 8
  %9 = ptrtoint ptr %1 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  tail call fastcc void @describe(ptr %2) #19
  tail call void (ptr, i32, ptr, ...) @fail(ptr %0, i32 signext 6, ptr nonnull @.str.18, ptr %7, i64 %11, ptr nonnull @describe.phrase) #16
  unreachable
}
define internal fastcc zeroext i1 @next_directive(ptr nonnull captures(none) %0, ptr nonnull captures(none) %1) unnamed_addr #12 {
  %3 = alloca ptr, align 8
  %4 = load ptr, ptr %0, align 8
  br label %5
5:
  %6 = phi ptr [ %4, %2 ], [ %14, %12 ]
  %7 = load i8, ptr %6, align 1
  switch i8 %7, label %12 [
    i8 37, label %8
    i8 0, label %104
  ]
8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 1
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, 37
  br i1 %11, label %12, label %15
12:
  %13 = phi i64 [ 2, %8 ], [ 1, %5 ]
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 %13
  br label %5
15:
  %16 = phi ptr [ %17, %15 ], [ %6, %8 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 1
  %18 = load i8, ptr %17, align 1
  %19 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %18, ptr nonnull @.str.20) #19
  br i1 %19, label %15, label %20
20:
  store ptr %17, ptr %3, align 8
  store i32 0, ptr %1, align 8
  %21 = call fastcc i64 @parse_amount(ptr %3, ptr %1) #19
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 %21, ptr %22, align 8
  %23 = load ptr, ptr %3, align 8
  %24 = load i8, ptr %23, align 1
  %25 = icmp eq i8 %24, 46
  br i1 %25, label %26, label %30
26:
  %27 = getelementptr inbounds nuw i8, ptr %23, i64 1
  %28 = load i8, ptr %27, align 1
  %29 = icmp eq i8 %28, 42
  br label %30
30:
  %31 = phi i1 [ false, %20 ], [ %29, %26 ]
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %33 = zext i1 %31 to i8
  store i8 %33, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 -1, ptr %34, align 8
  %35 = load i8, ptr %23, align 1
  %36 = icmp eq i8 %35, 46
  br i1 %36, label %37, label %41
37:
  %38 = getelementptr inbounds nuw i8, ptr %23, i64 1
  store ptr %38, ptr %3, align 8
  %39 = call fastcc i64 @parse_amount(ptr %3, ptr %1) #19
  store i64 %39, ptr %34, align 8
  %40 = load ptr, ptr %3, align 8
  br label %41
41:
  %42 = phi ptr [ %40, %37 ], [ %23, %30 ]
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 4, ptr %43, align 8
  %44 = load i8, ptr %42, align 1
  %45 = icmp eq i8 %44, 104
  br i1 %45, label %50, label %46
46:
  %47 = phi ptr [ %42, %41 ], [ %54, %50 ]
  store ptr %47, ptr %3, align 8
  %48 = load i8, ptr %47, align 1
  %49 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %48, ptr nonnull @.str.21) #19
  br i1 %49, label %57, label %66
50:
  %51 = phi i64 [ %53, %50 ], [ 4, %41 ]
  %52 = phi ptr [ %54, %50 ], [ %42, %41 ]
  %53 = lshr i64 %51, 1
  store i64 %53, ptr %43, align 8
  %54 = getelementptr inbounds nuw i8, ptr %52, i64 1
  %55 = load i8, ptr %54, align 1
  %56 = icmp eq i8 %55, 104
  br i1 %56, label %50, label %46
57:
  %58 = phi i32 [ %60, %57 ], [ 0, %46 ]
  %59 = phi ptr [ %61, %57 ], [ %47, %46 ]
  store i64 8, ptr %43, align 8
  %60 = add nuw nsw i32 %58, 1
  %61 = getelementptr inbounds nuw i8, ptr %59, i64 1
  %62 = load i8, ptr %61, align 1
  %63 = tail call fastcc zeroext i1 @is_one_of(i8 zeroext %62, ptr nonnull @.str.21) #19
  br i1 %63, label %57, label %64
64:
  %65 = icmp eq i32 %58, 0
  store ptr %61, ptr %3, align 8
  br i1 %65, label %66, label %73
66:
  %67 = phi ptr [ %61, %64 ], [ %47, %46 ]
  %68 = getelementptr inbounds i8, ptr %67, i64 -1
  %69 = load i8, ptr %68, align 1
  %70 = icmp eq i8 %69, 76
  %71 = icmp eq i8 %69, 113
  %72 = or i1 %70, %71
  br label %73
73:
  %74 = phi ptr [ %67, %66 ], [ %61, %64 ]
  %75 = phi i1 [ %72, %66 ], [ true, %64 ]
  %76 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %77 = zext i1 %75 to i8
  store i8 %77, ptr %76, align 8
  %78 = load i8, ptr %74, align 1
  %79 = getelementptr inbounds nuw i8, ptr %1, i64 41
  store i8 %78, ptr %79, align 1
  %80 = icmp eq i8 %78, 91
  br i1 %80, label %81, label %96
81:
  %82 = getelementptr inbounds nuw i8, ptr %74, i64 1
  %83 = load i8, ptr %82, align 1
  %84 = icmp eq i8 %83, 94
  %85 = select i1 %84, i64 2, i64 1
  %86 = getelementptr inbounds nuw i8, ptr %74, i64 %85
  store ptr %86, ptr %3, align 8
  %87 = load i8, ptr %86, align 1
  %88 = icmp eq i8 %87, 93
  %89 = zext i1 %88 to i64
  %90 = getelementptr inbounds nuw i8, ptr %86, i64 %89
  br label %91
91:
  %92 = phi ptr [ %90, %81 ], [ %95, %94 ]
  store ptr %92, ptr %3, align 8
  %93 = load i8, ptr %92, align 1
  switch i8 %93, label %94 [
    i8 0, label %96
    i8 93, label %96
  ]
94:
  %95 = getelementptr inbounds nuw i8, ptr %92, i64 1
  br label %91
96:
  %97 = phi i8 [ %78, %73 ], [ %93, %91 ], [ %93, %91 ]
  %98 = phi ptr [ %74, %73 ], [ %92, %91 ], [ %92, %91 ]
  %99 = icmp ne i8 %97, 0
  %100 = zext i1 %99 to i64
  %101 = getelementptr inbounds nuw i8, ptr %98, i64 %100
  store ptr %101, ptr %0, align 8
  %102 = load i8, ptr %98, align 1
  %103 = icmp ne i8 %102, 0
  br label %104
104:
  %105 = phi i1 [ %103, %96 ], [ false, %5 ]
  ret i1 %105
}
define internal fastcc zeroext i1 @is_one_of(i8 zeroext %0, ptr readonly captures(none) %1) unnamed_addr #13 {
  br label %3
3:
  %4 = phi ptr [ %1, %2 ], [ %9, %3 ]
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = icmp eq i8 %5, %0
  %8 = or i1 %6, %7
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 1
  br i1 %8, label %10, label %3
10:
  %11 = icmp ne i8 %5, 0
  ret i1 %11
}
define internal fastcc void @expose_arguments(i64 %0, i64 %1) unnamed_addr #5 {
  %3 = icmp ult i64 %0, %1
  br i1 %3, label %5, label %4
4:
  ret void
5:
  %6 = phi i64 [ %13, %5 ], [ %0, %2 ]
  %7 = getelementptr inbounds nuw %struct.anon.0, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_sanitize_call, i64 48), i64 %6
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %9 = load i64, ptr %8, align 8
  %10 = inttoptr i64 %9 to ptr
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %12 = load i64, ptr %11, align 16
  tail call void @__rvcc_sanitize_expose(ptr %10, i64 %12, ptr null) #19
  %13 = add i64 %6, 1
  %14 = icmp eq i64 %13, %1
  br i1 %14, label %4, label %5
}
define internal fastcc range(i64 -9223372036854775808, 2147483648) i64 @parse_amount(ptr nonnull captures(none) %0, ptr nonnull captures(none) %1) unnamed_addr #14 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 42
  br i1 %5, label %13, label %8
6:
  %7 = getelementptr inbounds nuw i8, ptr %16, i64 1
  br label %8
8:
  %9 = phi i8 [ %4, %2 ], [ %18, %6 ]
  %10 = phi ptr [ %3, %2 ], [ %7, %6 ]
  %11 = add i8 %9, -48
  %12 = icmp ult i8 %11, 10
  br i1 %12, label %20, label %33
13:
  %14 = load i32, ptr %1, align 8
  %15 = add nsw i32 %14, 1
  store i32 %15, ptr %1, align 8
  %16 = load ptr, ptr %0, align 8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 1
  store ptr %17, ptr %0, align 8
  %18 = load i8, ptr %17, align 1
  %19 = icmp eq i8 %18, 42
  br i1 %19, label %13, label %6
20:
  %21 = phi i8 [ %30, %20 ], [ %9, %8 ]
  %22 = phi i64 [ %28, %20 ], [ 0, %8 ]
  %23 = phi ptr [ %29, %20 ], [ %10, %8 ]
  %24 = mul nsw i64 %22, 10
  %25 = zext nneg i8 %21 to i64
  %26 = add i64 %24, -48
  %27 = add i64 %26, %25
  %28 = tail call i64 @llvm.smin.i64(i64 %27, i64 2147483647)
  %29 = getelementptr inbounds nuw i8, ptr %23, i64 1
  store ptr %29, ptr %0, align 8
  %30 = load i8, ptr %29, align 1
  %31 = add i8 %30, -48
  %32 = icmp ult i8 %31, 10
  br i1 %32, label %20, label %33
33:
  %34 = phi i64 [ 0, %8 ], [ %28, %20 ]
  ret i64 %34
}
declare i128 @llvm.umin.i128(i128, i128) #15
declare i64 @llvm.umin.i64(i64, i64) #15
declare i64 @llvm.smax.i64(i64, i64) #15
declare i32 @llvm.smax.i32(i32, i32) #15
declare i64 @llvm.umax.i64(i64, i64) #15
declare i64 @llvm.smin.i64(i64, i64) #15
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
