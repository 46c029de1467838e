// The standard library's own start-up code, allocator and printing, all by system calls.
const std = @import("std");

pub fn main() !void {
    const numbers = try std.heap.page_allocator.dupe(u32, &.{ 3, 1, 2 });
    std.sort.insertion(u32, numbers, {}, std.sort.asc(u32));
    std.debug.print("{any}\n", .{numbers});
}
