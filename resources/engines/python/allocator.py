"""A fresh process hands its memory back to the kernel after an operation, and pays page faults to get it again."""

# Just under the most to which glibc raises its mmap threshold.
LARGE_BLOCK_BYTES = 31 << 20
# CPython cuts objects of up to 512 bytes from arenas of 1 MiB, and unmaps an arena as soon as it is empty.
SMALL_BLOCKS_PER_ARENA = 2048
SMALL_BLOCK_PAYLOAD = 470
KEPT_ARENAS = 8


def settle_allocator() -> list[bytes]:
    """Leaves the heap as a long-running process has it. The arenas stay for as long as the result is held."""
    # glibc raises its thresholds to the largest block that has been freed.
    bytes(LARGE_BLOCK_BYTES)
    blocks = [bytes(SMALL_BLOCK_PAYLOAD) for _ in range(KEPT_ARENAS * SMALL_BLOCKS_PER_ARENA)]
    return blocks[:: SMALL_BLOCKS_PER_ARENA // 2]
