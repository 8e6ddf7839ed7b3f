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

// paint draws layers about the centre of a picture, iconSize units to its height.
func paint(layers []layer, background string, width, height int) (*image.RGBA, error) {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(canvas, canvas.Rect, image.NewUniform(parseColour(background)), image.Point{}, draw.Src)
	pen := vector.NewRasterizer(width, height)
	for _, l := range layers {
		pen.Reset(width, height)
		if err := trace(pen, l); err != nil {
			return nil, err
		}
		pen.Draw(canvas, canvas.Rect, image.NewUniform(parseColour(l.colour)), image.Point{})
	}
	return canvas, nil
}

func encodePNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	err := encoder.Encode(&file, picture)
	return file.Bytes(), err
}

// rasterise draws layers as a square PNG with a small palette.
func rasterise(layers []layer, background string, pixels int) ([]byte, error) {
	canvas, err := paint(layers, background, pixels, pixels)
	if err != nil {
		return nil, err
	}
	bounds := canvas.Rect
	colours := []color.RGBA{parseColour(background)}
	for _, l := range layers {
		colours = append(colours, parseColour(l.colour))
	}
	paletted := image.NewPaletted(bounds, withBlends(colours))
	draw.Draw(paletted, bounds, canvas, image.Point{}, draw.Src)
	return encodePNG(paletted)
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
			p := l.project(point{x, y}, pen.Size())
			xy = append(xy, float32(p.x), float32(p.y))
		}
		letter := command[0]
		switch {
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
func (l layer) project(p point, size image.Point) point {
	x, y := p.x*l.scale+l.at.x, p.y*l.scale+l.at.y
	sin, cos := math.Sincos(l.degrees * math.Pi / 180)
	zoom := float64(size.Y) / iconSize
	return point{(x*cos-y*sin)*zoom + float64(size.X)/2, (x*sin+y*cos)*zoom + float64(size.Y)/2}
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
