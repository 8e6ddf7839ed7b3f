package site

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The layout of Go's function table, from runtime/symtab.go and runtime/runtime2.go.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// The header's fields, in words of eight bytes. All but the first say where a part starts.
	functionCountField, namesField, pcTablesField, functionsField = 1, 4, 7, 8

	// A function's fields, in words of four bytes. A list of further tables follows them.
	nameField, stackField, fileField, lineField, listLengthField, unitField, startLineField, listField = 1, 4, 5, 6, 7, 8, 9, 11

	// The places in that list of the tables for preempting by signal, and for printing arguments.
	preemptTable, argumentsTable = 0, 3
)

// stripTraces blanks what Go needs only to print a stack trace: the names of
// functions and files, and line numbers. The linker has no flag for that, and
// they are a tenth of the download. A table of another layout is left as it is.
func stripTraces(wasm []byte) {
	_, rest, found := bytes.Cut(wasm, []byte(tableMagic))
	if !found {
		return
	}
	table, order := wasm[len(wasm)-len(rest)-len(tableMagic):], binary.LittleEndian
	header := func(field int) uint64 { return order.Uint64(table[8*field:]) }
	pcTables, functions := table[header(pcTablesField):header(functionsField)], table[header(functionsField):]
	clear(table[header(namesField):header(pcTablesField)])

	var kept [][]byte // fields that point into pcTables
	starts := []uint32{uint32(len(pcTables))}
	for i := range header(functionCountField) {
		function := functions[order.Uint32(functions[8*i+4:]):]
		field := func(n uint32) []byte { return function[4*n:][:4] }
		pointers := []uint32{stackField, fileField, lineField}
		for n := range order.Uint32(field(listLengthField)) {
			pointers = append(pointers, listField+n)
		}
		for _, n := range pointers {
			starts = append(starts, order.Uint32(field(n)))
			if n == fileField || n == lineField || n == listField+preemptTable || n == listField+argumentsTable {
				clear(field(n))
			} else {
				kept = append(kept, field(n))
			}
		}
		for _, n := range []uint32{nameField, unitField, startLineField} {
			clear(field(n))
		}
	}
	slices.Sort(starts)
	closeGaps(pcTables, slices.Compact(starts), kept)
}

// closeGaps moves the tables that are still pointed at to the front, and blanks the rest.
func closeGaps(pcTables []byte, starts []uint32, pointers [][]byte) {
	packed, moved := []byte{0}, map[uint32]uint32{0: 0} // a pointer of 0 means no table
	for _, pointer := range pointers {
		old := binary.LittleEndian.Uint32(pointer)
		if _, done := moved[old]; !done {
			i, _ := slices.BinarySearch(starts, old)
			moved[old], packed = uint32(len(packed)), append(packed, pcTables[old:starts[i+1]]...)
		}
		binary.LittleEndian.PutUint32(pointer, moved[old])
	}
	clear(pcTables)
	copy(pcTables, packed)
}
