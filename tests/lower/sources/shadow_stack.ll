; A "collector" that prints each entry's counts and what its roots point to, and moves one object.
@llvm_gc_root_chain = external global ptr
@ten = global i32 10
@eleven = global i32 11
@twenty = global i32 20
@thirty = global i32 30
@metadata = constant i32 0
declare void @putint(i32)

define void @collect() {
start:
  %head = load ptr, ptr @llvm_gc_root_chain
  br label %entry
entry:
  %at = phi ptr [ %head, %start ], [ %outer, %next ]
  %over = icmp eq ptr %at, null
  br i1 %over, label %done, label %counts
counts:
  %map.at = getelementptr ptr, ptr %at, i64 1
  %map = load ptr, ptr %map.at
  %roots = load i32, ptr %map
  %described.at = getelementptr i32, ptr %map, i64 1
  %described = load i32, ptr %described.at
  call void @putint(i32 %roots)
  call void @putint(i32 %described)
  br label %root
root:
  %n = phi i32 [ 0, %counts ], [ %n.next, %root ]
  %slot = getelementptr { ptr, ptr, [0 x ptr] }, ptr %at, i64 0, i32 2, i32 %n
  %object = load ptr, ptr %slot
  %value = load i32, ptr %object
  call void @putint(i32 %value)
  store ptr @eleven, ptr %slot
  %n.next = add i32 %n, 1
  %more = icmp ult i32 %n.next, %roots
  br i1 %more, label %root, label %next
next:
  %outer = load ptr, ptr %at
  br label %entry
done:
  ret void
}

define void @inner() gc "shadow-stack" {
  %plain = alloca ptr
  %described = alloca ptr
  call void @llvm.gcroot(ptr %plain, ptr null)
  call void @llvm.gcroot(ptr %described, ptr @metadata)
  store ptr @twenty, ptr %plain
  call void @llvm.gcwrite(ptr @thirty, ptr null, ptr %described)
  tail call void @collect()
  ret void
}

define void @outer() gc "shadow-stack" {
  %root = alloca ptr
  call void @llvm.gcroot(ptr %root, ptr null)
  store ptr @ten, ptr %root
  call void @inner()
  %moved = call ptr @llvm.gcread(ptr null, ptr %root)
  %value = load i32, ptr %moved
  call void @putint(i32 %value)
  ret void
}

define i32 @main() gc "erlang" {
  call void @outer()
  %head = load ptr, ptr @llvm_gc_root_chain
  %left = ptrtoint ptr %head to i32
  call void @putint(i32 %left)
  ret i32 0
}
