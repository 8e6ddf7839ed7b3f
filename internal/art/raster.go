package art

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/vector"
)

// rasterise draws layers about the centre of a square PNG.
func rasterise(layers []layer, background string, pixels int) ([]byte, error) {
	bounds := image.Rect(0, 0, pixels, pixels)
	canvas := image.NewRGBA(bounds)
	colours := []color.RGBA{parseColour(background)}
	draw.Draw(canvas, bounds, image.NewUniform(colours[0]), image.Point{}, draw.Src)

	for _, l := range layers {
		pen := vector.NewRasterizer(pixels, pixels)
		if err := trace(pen, l); err != nil {
			return nil, err
		}
		colour := parseColour(l.colour)
		pen.Draw(canvas, bounds, image.NewUniform(colour), image.Point{})
		colours = append(colours, colour)
	}

	paletted := image.NewPaletted(bounds, withBlends(colours))
	draw.Draw(paletted, bounds, canvas, image.Point{}, draw.Src)
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	err := encoder.Encode(&file, paletted)
	return file.Bytes(), err
}

var (
	pathCommand = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)
	pathPoint   = regexp.MustCompile(`(-?[\d.]+)([ -][\d.]+)`)
)

// trace follows a layer's outline with the pen.
func trace(pen *vector.Rasterizer, l layer) error {
	for _, command := range pathCommand.FindAllString(l.outline, -1) {
		var xy []float32
		for _, pair := range pathPoint.FindAllStringSubmatch(command, -1) {
			x, errX := strconv.ParseFloat(pair[1], 64)
			y, errY := strconv.ParseFloat(strings.TrimSpace(pair[2]), 64)
			if err := errors.Join(errX, errY); err != nil {
				return err
			}
			p := l.project(point{x, y}, pen.Size().X)
			xy = append(xy, float32(p.x), float32(p.y))
		}
		switch letter := command[0]; {
		case letter == 'M' && len(xy) == 2:
			pen.MoveTo(xy[0], xy[1])
		case letter == 'L' && len(xy) == 2:
			pen.LineTo(xy[0], xy[1])
		case letter == 'C' && len(xy) == 6:
			pen.CubeTo(xy[0], xy[1], xy[2], xy[3], xy[4], xy[5])
		case letter == 'Z':
			pen.ClosePath()
		default:
			return fmt.Errorf("cannot rasterise the path command %q", command)
		}
	}
	return nil
}

// project finds where a point of the layer's outline falls in the image.
func (l layer) project(p point, pixels int) point {
	x, y := p.x*l.scale+l.at.x, p.y*l.scale+l.at.y
	sin, cos := math.Sincos(l.degrees * math.Pi / 180)
	zoom := float64(pixels) / iconSize
	return point{(x*cos - y*sin + iconSize/2) * zoom, (x*sin + y*cos + iconSize/2) * zoom}
}

// withBlends adds steps between each pair of colours, for smooth edges.
func withBlends(colours []color.RGBA) color.Palette {
	const steps = 6
	var palette color.Palette
	for i, a := range colours {
		palette = append(palette, a)
		for _, b := range colours[:i] {
			for step := 1; step < steps; step++ {
				mix := func(from, to uint8) uint8 { return uint8((int(from)*(steps-step) + int(to)*step) / steps) }
				palette = append(palette, color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255})
			}
		}
	}
	return palette
}

// parseColour reads one of this package's "#rrggbb" constants.
func parseColour(hex string) color.RGBA {
	rgb, err := strconv.ParseUint(hex[1:], 16, 24)
	if err != nil {
		panic(err)
	}
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}
