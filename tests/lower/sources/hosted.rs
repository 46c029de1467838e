// The heap, a hash map's random keys, a thread and its futexes, and a panic that is caught.
use std::collections::HashMap;

fn main() {
    let sums = std::thread::spawn(|| HashMap::from([("sum", (1..4).sum::<i32>())]));
    let sums = sums.join().unwrap();
    let caught = std::panic::catch_unwind(|| sums["product"]);
    println!("{:?} {}", sums.get("sum"), caught.is_err());
}
