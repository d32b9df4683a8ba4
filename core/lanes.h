/* 128-bit vectors. Plain arithmetic uses the compiler's vector extensions; what needs an intrinsic
 * stands here with a portable twin, so that native tests run the same searches as the page. */
#ifndef FW_LANES_H
#define FW_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/* aligned(1): malloc promises only 8 bytes under WebAssembly. */
typedef uint8_t fw_u8x16 __attribute__((vector_size(16), aligned(1), may_alias));
typedef int8_t fw_i8x16 __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint16_t fw_u16x8 __attribute__((vector_size(16), aligned(1), may_alias));
typedef int16_t fw_i16x8 __attribute__((vector_size(16), aligned(1), may_alias));
typedef int32_t fw_i32x4 __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint64_t fw_u64x2 __attribute__((vector_size(16), aligned(1), may_alias));

#define FW_INLINE static inline __attribute__((always_inline))

/* Bit i is the top bit of lane i. */
FW_INLINE uint32_t fw_mask_u8(fw_u8x16 lanes) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask((v128_t)lanes);
#else
  uint32_t mask = 0;
  for (int i = 0; i < 16; i++) mask |= (uint32_t)(lanes[i] >> 7) << i;
  return mask;
#endif
}

#endif
