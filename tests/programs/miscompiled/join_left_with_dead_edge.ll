; A join with many ways in is left with one, from a block that nothing reaches any more.
@g = global i32 200
declare void @putint(i32)

define i32 @main() {
entry:
  %k = load volatile i32, ptr @g
  %big = icmp sgt i32 %k, 100
  br i1 %big, label %first, label %done
first:
  %no = icmp slt i32 %k, 50
  br i1 %no, label %dead, label %t0
dead:
  %v = load volatile i32, ptr @g
  %w = icmp eq i32 %v, 0
  br i1 %w, label %join, label %t0
t0:
  %c0 = icmp eq i32 %k, 0
  br i1 %c0, label %join, label %t1
t1:
  %c1 = icmp eq i32 %k, 1
  br i1 %c1, label %join, label %t2
t2:
  %c2 = icmp eq i32 %k, 2
  br i1 %c2, label %join, label %t3
t3:
  %c3 = icmp eq i32 %k, 3
  br i1 %c3, label %join, label %t4
t4:
  %c4 = icmp eq i32 %k, 4
  br i1 %c4, label %join, label %t5
t5:
  %c5 = icmp eq i32 %k, 5
  br i1 %c5, label %join, label %t6
t6:
  %c6 = icmp eq i32 %k, 6
  br i1 %c6, label %join, label %t7
t7:
  %c7 = icmp eq i32 %k, 7
  br i1 %c7, label %join, label %done
join:
  call void @putint(i32 0)
  br label %done
done:
  call void @putint(i32 %k)
  ret i32 0
}
