package site

import (
	"bytes"
	"errors"
	"testing"
)

const wasmHeader = "\x00asm\x01\x00\x00\x00"

func TestMergeSegments(t *testing.T) {
	const otherSection = "\x05\x03\x01\x00\x01"
	split := wasmHeader + otherSection + "\x0b\x18\x03" +
		"\x00\x41\xc0\x00\x0b\x02ab" + // At 64, which needs a second byte to stay positive.
		"\x00\x41\xc5\x00\x0b\x01c" + // At 69.
		"\x00\x41\x80\x80\x01\x0b\x01d" // At 16384, too far to join.
	want := wasmHeader + otherSection + "\x0b\x15\x02" +
		"\x00\x41\xc0\x00\x0b\x06ab\x00\x00\x00c" +
		"\x00\x41\x80\x80\x01\x0b\x01d"

	got, err := mergeSegments([]byte(split))
	if err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got  %q, %v\nwant %q", got, err, want)
	}
}

func TestMergeSegmentsRefusesWhatItDoesNotUnderstand(t *testing.T) {
	for name, module := range map[string]string{
		"cut off":         wasmHeader + "\x0b\x18\x03",
		"passive segment": wasmHeader + "\x0b\x04\x01\x01\x01a",
	} {
		if _, err := mergeSegments([]byte(module)); !errors.Is(err, errWasmLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
