package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the binary format, https://webassembly.github.io/spec/core/binary/.
const (
	wasmHeaderSize = 8
	dataSectionID  = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
)

// Memory starts as zeros, so filling a gap changes nothing. Past this size it
// would only be more to unpack and copy.
const widestFilledGap = 4096

var errWasmLayout = errors.New("the engine is not laid out as expected: has Go's linker changed?")

// A segment is bytes that a module copies into its memory at start.
type segment struct {
	address uint64
	data    []byte
}

// mergeSegments returns a module that starts with the same memory but has far
// fewer data segments.
//
// Go's linker starts a new segment after every eight zeros, tens of thousands
// in all. Zeros compress to nothing and the segments' addresses hardly at all,
// so putting the zeros back shrinks the download and speeds up the start.
func mergeSegments(wasm []byte) ([]byte, error) {
	in := wasmReader{rest: wasm}
	out := slices.Clone(in.bytes(wasmHeaderSize))
	for len(in.rest) > 0 {
		id := in.number()
		section := in.bytes(in.number())
		if id == dataSectionID {
			segments, err := readSegments(section)
			if err != nil {
				return nil, err
			}
			section = writeSegments(fillGaps(segments))
		}
		out = appendSized(append(out, byte(id)), section)
	}
	return out, in.err
}

func readSegments(section []byte) ([]segment, error) {
	in := wasmReader{rest: section}
	var segments []segment
	count := in.number()
	for ; count > 0 && in.err == nil; count-- {
		in.expect(0, opI32Const) // Memory 0, at a constant address.
		address := in.number()
		in.expect(opEnd)
		segments = append(segments, segment{address, in.bytes(in.number())})
	}
	return segments, in.err
}

func fillGaps(segments []segment) (merged []segment) {
	for _, next := range segments {
		if len(merged) > 0 {
			last := &merged[len(merged)-1]
			end := last.address + uint64(len(last.data))
			if end <= next.address && next.address <= end+widestFilledGap {
				last.data = append(last.data, make([]byte, next.address-end)...)
				last.data = append(last.data, next.data...)
				continue
			}
		}
		merged = append(merged, segment{next.address, slices.Clone(next.data)})
	}
	return merged
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, 0, opI32Const), s.address)
		// The address is read as signed, so its top bit must not be the last written.
		last := &out[len(out)-1]
		if *last&0x40 != 0 {
			*last |= 0x80
			out = append(out, 0)
		}
		out = appendSized(append(out, opEnd), s.data)
	}
	return out
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// A wasmReader stops at its first error, and from then on returns zeros.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() {
	r.rest = nil
	r.err = errWasmLayout
}

// number reads LEB128, which for numbers that are not negative is Go's uvarint.
func (r *wasmReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *wasmReader) bytes(size uint64) []byte {
	if size > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	read := r.rest[:size]
	r.rest = r.rest[size:]
	return read
}

func (r *wasmReader) expect(want ...byte) {
	got := r.bytes(uint64(len(want)))
	if !slices.Equal(got, want) {
		r.fail()
	}
}
