//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is propagatePortable for two digits at a time, with arithmetic in place of its tables.
// Each half of a register holds one digit: its three bands, and a zero.

#define HALF(name, at, word) \
	DATA name<>+(at)(SB)/4, $(word); DATA name<>+(at+4)(SB)/4, $(word); DATA name<>+(at+8)(SB)/4, $(word)

#define EACH_BAND(name, word) HALF(name, 0, word); HALF(name, 16, word); GLOBL name<>(SB), RODATA|NOPTR, $32

EACH_BAND(band, const_wholeBand)
EACH_BAND(row, const_wholeRow)
EACH_BAND(column1, const_firstColumn)
EACH_BAND(columns1to8, 0xFF*const_firstColumn)
EACH_BAND(column9, 0x100*const_firstColumn)
EACH_BAND(triads, 0111111111)       // the first cell of each row triad
EACH_BAND(triadsLeft, 0011011011)   // those of the first two boxes
EACH_BAND(triadsRight, 0100100100)  // those of the last box
EACH_BAND(columnsLeft, 0333)        // the first two columns of each stack
EACH_BAND(columnsRight, 0444)       // the last column of each stack

// padDigit stands in for the tenth digit where it must not look empty.
HALF(padDigit, 16, 1)
GLOBL padDigit<>(SB), RODATA|NOPTR, $32

// Y0 to Y4 hold the candidates as a pass found them.
#define CELLS   Y5
#define A       Y6
#define B       Y7
#define C       Y8
#define D       Y9
#define OPEN    Y10
#define PLACED  Y11
#define BROKEN  Y12
#define LEAST   Y13
#define ONCE    Y14
#define THRICE  Y15
#define CHANGED Y13

// NEXT_BAND gives each band the word of the one below, going round.
#define NEXT_BAND $0xC9

// ROWS_OF turns x into the whole of each row that holds one of its cells.
#define ROWS_OF(x, scratch) \
	VPAND  columns1to8<>(SB), x, scratch;       \
	VPADDD columns1to8<>(SB), scratch, scratch; \
	VPOR   scratch, x, x;                       \
	VPAND  column9<>(SB), x, x;                 \
	VPSRLD $8, x, scratch;                      \
	VPADDD x, x, x;                             \
	VPSUBD scratch, x, x

// NEXT_ROW gives each row the bits of the one below, going round. It leaves litter above the band.
#define NEXT_ROW(x, out, scratch) \
	VPSLLD $18, x, scratch; \
	VPSRLD $9, x, out;      \
	VPOR   scratch, out, out

// ROTATE moves the bits that land in left down by step, and brings those that land in right round from the start.
#define ROTATE(step, left, right, x, out, scratch) \
	VPSLLD $(2*step), x, scratch;         \
	VPSRLD $(step), x, out;               \
	VPAND  right<>(SB), scratch, scratch; \
	VPAND  left<>(SB), out, out;          \
	VPOR   scratch, out, out

#define NEXT_BOX(x, out, scratch) ROTATE(3, triadsLeft, triadsRight, x, out, scratch)
#define NEXT_COLUMN(x, out, scratch) ROTATE(1, columnsLeft, columnsRight, x, out, scratch)

#define CLAIM_ROWS(x) \
	VPANDN x, OPEN, A; \
	ROWS_OF(A, B);     \
	VPAND  OPEN, A, A; \
	VPANDN x, A, CELLS

// A triad is usable if the other two rows can share out the other two boxes.
#define NARROW_BANDS \
	VPSRLD $1, CELLS, A;       \
	VPSRLD $2, CELLS, B;       \
	VPOR   CELLS, A, A;        \
	VPOR   B, A, A;            \
	VPAND  triads<>(SB), A, A; \
	NEXT_BOX(A, B, C);         \
	NEXT_ROW(A, C, D);         \
	VPAND  B, C, C;            \
	NEXT_ROW(B, B, D);         \
	VPAND  B, A, A;            \
	VPOR   C, A, A;            \
	NEXT_ROW(A, A, D);         \
	NEXT_BOX(A, A, D);         \
	VPSLLD $3, A, B;           \
	VPSUBD A, B, A;            \
	VPAND  A, CELLS, CELLS

#define NARROW_STACKS \
	VPSRLD  $9, CELLS, A;        \
	VPSRLD  $18, CELLS, B;       \
	VPOR    CELLS, A, A;         \
	VPOR    B, A, A;             \
	NEXT_COLUMN(A, B, C);        \
	VPSHUFD NEXT_BAND, A, C;     \
	VPSHUFD NEXT_BAND, B, D;     \
	VPAND   B, C, C;             \
	VPAND   D, A, A;             \
	VPOR    C, A, A;             \
	VPSHUFD NEXT_BAND, A, A;     \
	NEXT_COLUMN(A, A, C);        \
	VPMULLD column1<>(SB), A, A; \
	VPAND   A, CELLS, CELLS

// NARROW works on two digits, and saves what is left of them and the cells where they are alone in a row.
#define NARROW(x, at) \
	CLAIM_ROWS(x);                  \
	NARROW_BANDS;                   \
	NARROW_STACKS;                  \
	VPSUBD  column1<>(SB), CELLS, A; \
	VPAND   CELLS, A, A;            \
	ROWS_OF(A, B);                  \
	VPANDN  CELLS, A, B;            \
	VMOVDQU CELLS, (at)(SP);        \
	VMOVDQU B, (160+at)(SP);        \
	VPAND   CELLS, A, A;            \
	VPANDN  A, OPEN, A;             \
	VPAND   PLACED, B, C;           \
	VPOR    C, A, A;                \
	VPOR    A, BROKEN, BROKEN;      \
	VPOR    B, PLACED, PLACED

// STRIKE removes two digits from the cells where others are placed.
#define STRIKE(x, at) \
	VPANDN  (at)(SP), PLACED, A; \
	VPOR    (160+at)(SP), A, A;  \
	VPXOR   A, x, B;             \
	VPOR    B, CHANGED, CHANGED; \
	VMOVDQA A, x

#define TALLY(x) \
	VPAND x, OPEN, A;        \
	VPOR  A, THRICE, THRICE; \
	VPAND x, ONCE, A;        \
	VPOR  A, OPEN, OPEN;     \
	VPOR  x, ONCE, ONCE

#define OTHER_HALF(x, out) VPERM2I128 $1, x, x, out

// func propagateAVX2(b *bands) bool
TEXT ·propagateAVX2(SB), NOSPLIT, $320-9
	MOVQ     b+0(FP), AX
	MOVB     $0, ret+8(FP)
	VMOVDQU  0(AX), Y0
	VMOVDQU  32(AX), Y1
	VMOVDQU  64(AX), Y2
	VMOVDQU  96(AX), Y3
	VMOVDQU  128(AX), Y4
	VPCMPEQD CHANGED, CHANGED, CHANGED

pass:
	VPOR   Y0, Y1, ONCE
	VPAND  Y0, Y1, OPEN
	VPXOR  THRICE, THRICE, THRICE
	TALLY(Y2)
	TALLY(Y3)
	TALLY(Y4)
	OTHER_HALF(ONCE, B)
	OTHER_HALF(OPEN, C)
	VPAND  ONCE, C, A
	VPOR   A, THRICE, THRICE
	VPOR   C, OPEN, OPEN
	VPAND  ONCE, B, A
	VPOR   A, OPEN, OPEN
	VPOR   B, ONCE, ONCE
	VPTEST band<>(SB), ONCE
	JCC    done             // a cell has no candidate
	VPTEST CHANGED, CHANGED
	JEQ    settled

	VPXOR   PLACED, PLACED, PLACED
	VPXOR   BROKEN, BROKEN, BROKEN
	NARROW(Y0, 0)
	VMOVDQA CELLS, LEAST
	NARROW(Y1, 32)
	VPMINUD CELLS, LEAST, LEAST
	NARROW(Y2, 64)
	VPMINUD CELLS, LEAST, LEAST
	NARROW(Y3, 96)
	VPMINUD CELLS, LEAST, LEAST
	NARROW(Y4, 128)
	VPOR    padDigit<>(SB), CELLS, CELLS
	VPMINUD CELLS, LEAST, LEAST

	// BROKEN marks two digits placed in one cell, two cells of a row left with the same digit, or a digit with no room.
	OTHER_HALF(PLACED, B)
	VPAND    PLACED, B, A
	VPOR     A, BROKEN, BROKEN
	VPOR     B, PLACED, PLACED
	VPXOR    A, A, A
	VPCMPEQD A, LEAST, A
	VPOR     A, BROKEN, BROKEN
	VPTEST   band<>(SB), BROKEN
	JNE      done

	VPXOR CHANGED, CHANGED, CHANGED
	STRIKE(Y0, 0)
	STRIKE(Y1, 32)
	STRIKE(Y2, 64)
	STRIKE(Y3, 96)
	STRIKE(Y4, 128)
	JMP   pass

settled:
	VMOVDQU Y0, 0(AX)
	VMOVDQU Y1, 32(AX)
	VMOVDQU Y2, 64(AX)
	VMOVDQU Y3, 96(AX)
	VMOVDQU Y4, 128(AX)
	OTHER_HALF(THRICE, A)
	VPOR    A, THRICE, THRICE
	VPANDN  OPEN, THRICE, THRICE
	VMOVDQU X10, bands_open(AX)
	VMOVDQU X15, bands_pairs(AX)
	MOVB    $1, ret+8(FP)

done:
	VZEROUPPER
	RET
