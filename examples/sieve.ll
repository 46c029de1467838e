; Counts the primes below 10,000 with the sieve of Eratosthenes, and prints 1229.
;
;     rvcc explain sieve.ll -o sieve.html

@composite = global [10000 x i8] zeroinitializer

declare void @putint(i32)

define void @cross_out(i32 %prime) {
entry:
  %square = mul nsw i32 %prime, %prime
  br label %test

test:
  %n = phi i32 [ %square, %entry ], [ %next, %mark ]
  %inside = icmp slt i32 %n, 10000
  br i1 %inside, label %mark, label %done

mark:
  %flag = getelementptr i8, ptr @composite, i32 %n
  store i8 1, ptr %flag
  %next = add nsw i32 %n, %prime
  br label %test

done:
  ret void
}

define i32 @main() {
entry:
  br label %loop

loop:
  %n = phi i32 [ 2, %entry ], [ %next, %step ]
  %count = phi i32 [ 0, %entry ], [ %total, %step ]
  %flag = getelementptr i8, ptr @composite, i32 %n
  %crossed = load i8, ptr %flag
  %is_prime = icmp eq i8 %crossed, 0
  br i1 %is_prime, label %prime, label %step

prime:
  call void @cross_out(i32 %n)
  %one_more = add nsw i32 %count, 1
  br label %step

step:
  %total = phi i32 [ %count, %loop ], [ %one_more, %prime ]
  %next = add nsw i32 %n, 1
  %again = icmp slt i32 %next, 10000
  br i1 %again, label %loop, label %done

done:
  call void @putint(i32 %total)
  ret i32 0
}
