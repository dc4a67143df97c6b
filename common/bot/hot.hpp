#pragma once

// Marks the definition of a function that a search spends its time in. GCC compiles it twice, with all that it calls:
// for any x86-64, and for those that count and shift bits in one instruction. The loader picks one, which happens
// before ThreadSanitizer is ready for it.
#if defined(__x86_64__) && defined(__OPTIMIZE__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define TOPOUT_HOT [[gnu::flatten, gnu::target_clones("default", "arch=x86-64-v3")]]
#else
#define TOPOUT_HOT
#endif
