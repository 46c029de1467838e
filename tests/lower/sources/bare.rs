#![no_std]
#![no_main]

extern "C" {
    fn putint(x: i32);
    fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe { abort() }
}

trait Shape {
    fn area(&self) -> u32;
}
struct Square(u32);
enum Other {
    Dot,
    Box { width: u16, height: u8 },
}

impl Shape for Square {
    fn area(&self) -> u32 {
        self.0 * self.0
    }
}

impl Shape for Other {
    fn area(&self) -> u32 {
        match *self {
            Other::Dot => 0,
            Other::Box { width, height } => width as u32 * height as u32,
        }
    }
}

fn print(x: i32) {
    unsafe { putint(x) }
}

#[no_mangle]
pub extern "C" fn main(argc: i32) -> i32 {
    let n = opaque(argc as u32 + 9);
    let mut squares = [0u32; 64];
    for (i, square) in squares.iter_mut().enumerate() {
        *square = i as u32 * i as u32 % (n + 7);
    }
    print(squares[n as usize] as i32);
    print(squares.iter().filter(|&&x| x % 2 == 0).sum::<u32>() as i32);
    let shapes: [&dyn Shape; 3] = [&Square(n), &Other::Dot, &Other::Box { width: 300, height: 2 }];
    print(opaque(shapes).iter().map(|s| s.area()).sum::<u32>() as i32);
    let factorial: u128 = (1..=3 * n as u128).product();
    print((factorial % 1_000_000_007) as i32);
    print(factorial.leading_zeros() as i32);
    print(n.checked_mul(1 << 29).map_or(-1, |x| x as i32));
    print((n as f64 * 1e30) as i32);
    print((n as u8).saturating_sub(200) as i32 + n.rotate_right(2).count_ones() as i32);
    0
}

/// Hides a value from the optimiser. `black_box` would, but Debian 12's rustc lacks it.
fn opaque<T>(value: T) -> T {
    let kept = core::mem::ManuallyDrop::new(value);
    unsafe { core::ptr::read_volatile(&*kept) }
}
