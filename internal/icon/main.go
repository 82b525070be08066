// Icon prints assets/icon.png as a Windows .ico file, for .ci/package.
package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"io"
	"log"
	"os"

	"golang.org/x/image/draw"

	"bitflip/assets"
)

// sizes are those that Explorer and the task bar ask for, up to the picture's own.
var sizes = []int{16, 24, 32, 48, 64, 128}

// An .ico file is a header, an entry for each size, and then the pictures.
type (
	header struct{ Reserved, Kind, Count uint16 }
	entry  struct {
		Width, Height, Colours, Reserved uint8
		Planes, BitsPerPixel             uint16
		Length, Offset                   uint32
	}
)

func main() {
	if err := write(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func write(to io.Writer) error {
	original, err := png.Decode(bytes.NewReader(assets.Icon))
	if err != nil {
		return err
	}
	var entries []entry
	var pictures bytes.Buffer
	first := binary.Size(header{}) + len(sizes)*binary.Size(entry{})
	for _, size := range sizes {
		scaled := image.NewNRGBA(image.Rect(0, 0, size, size))
		draw.CatmullRom.Scale(scaled, scaled.Rect, original, original.Bounds(), draw.Src, nil)
		start := pictures.Len()
		if err := png.Encode(&pictures, scaled); err != nil {
			return err
		}
		entries = append(entries, entry{
			Width: uint8(size), Height: uint8(size), Planes: 1, BitsPerPixel: 32,
			Length: uint32(pictures.Len() - start), Offset: uint32(first + start),
		})
	}
	const iconKind = 1
	for _, part := range []any{header{Kind: iconKind, Count: uint16(len(sizes))}, entries, pictures.Bytes()} {
		if err := binary.Write(to, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	return nil
}
