package paint

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

// doodle is one random call of the canvas. Small changes to it are what a stale tile would hide.
type doodle struct {
	kind, word int
	box, clip  Rect
	size       float64
	color      Color
}

func newDoodle(random *rand.Rand) doodle {
	rect := func() Rect {
		return Rect{random.Float64()*300 - 80, random.Float64()*140 - 40, random.Float64() * 300, random.Float64() * 120}
	}
	d := doodle{kind: random.IntN(8), box: rect(), clip: Rect{0, 0, 999, 999}, size: 1 + 20*random.Float64(), color: RGB(random.Uint32())}
	if random.IntN(3) == 0 {
		d.clip = rect()
	}
	if random.IntN(3) == 0 {
		d.color = d.color.Fade(random.Float64())
	}
	return d
}

func (d *doodle) nudge(random *rand.Rand) {
	lengths := []*float64{&d.box.X, &d.box.Y, &d.box.W, &d.box.H, &d.clip.X, &d.clip.H, &d.size}
	switch random.IntN(6) {
	case 0:
		d.color.G++
	case 1:
		d.color.A -= 9
	case 2:
		d.word++
	default:
		*lengths[random.IntN(len(lengths))] += random.Float64()
	}
}

func (d doodle) draw(c *Canvas) {
	words := []string{"0x1248", "0x1284", "AVATAR", "歩と e\u0301"}
	c.Clip(d.clip, func() {
		switch d.kind {
		case 0:
			c.Fill(d.box, d.color)
		case 1:
			c.Round(d.box, d.size, d.color)
		case 2:
			c.Outline(d.box, d.size, d.size/4, d.color)
		case 3:
			c.Ellipse(d.box, d.color)
		case 4:
			c.Arrow(d.box.At(0, 1), d.box.At(1, 0), d.size/3, d.color)
		case 5:
			c.Polygon(d.color, d.box.At(0.5, 0), d.box.At(1, 1), d.box.At(0, 1))
		default:
			c.Label(d.box, words[d.word%len(words)], Style{Font: Font(d.kind%2) * Mono, Size: d.size, Color: d.color})
		}
	})
}

func drawAll(c *Canvas, size image.Point, scale float64, scene []doodle) {
	c.Reset(size.X, size.Y, scale)
	for _, d := range scene {
		d.draw(c)
	}
}

func TestARepaintedPictureIsThatOfAFreshCanvas(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var kept Canvas
	var scene []doodle
	size, scale := image.Pt(300, 110), 1.0
	for frame := range 500 {
		i := random.IntN(max(len(scene), 1))
		change := random.IntN(20)
		switch {
		case len(scene) < 3, change < 3:
			scene = slices.Insert(scene, i, newDoodle(random))
		case change < 5, len(scene) > 12:
			scene = slices.Delete(scene, i, i+1)
		case change == 5:
			scene[0], scene[i] = scene[i], scene[0]
		case change == 6:
			size.X, scale = 256+44*random.IntN(2), 1+random.Float64()
		case change == 7:
			kept.masks.glyphs, kept.masks.rings = cache[glyphKey, *mask]{}, cache[ringKey, *mask]{}
		default:
			scene[i].nudge(random)
		}
		drawAll(&kept, size, scale, scene)
		if random.IntN(8) == 0 {
			continue // a frame that nobody looks at
		}
		var fresh Canvas
		drawAll(&fresh, size, scale, scene)
		if !bytes.Equal(kept.Picture().Pix, fresh.Picture().Pix) {
			t.Fatalf("frame %d differs from a fresh one: %+v", frame, scene)
		}
	}
}

// plainly paints commands pixel by pixel, with no tiles and no short cuts.
func plainly(bounds image.Rectangle, commands []command) *image.RGBA {
	picture := image.NewRGBA(bounds)
	for _, cmd := range commands {
		for y := cmd.area.Min.Y; y < cmd.area.Max.Y; y++ {
			for x := cmd.area.Min.X; x < cmd.area.Max.X; x++ {
				opacity, touched := cmd.color.opacity(), true
				if cmd.mask != nil {
					cover := uint32(cmd.mask.AlphaAt(x-cmd.origin.X, y-cmd.origin.Y).A)
					opacity, touched = (cover+cover>>7)*opacity>>8, cover > 0
				}
				if cmd.figure != nil {
					cover := Clamp01(cmd.figure.depth(float64(x)+0.5, float64(y)+0.5) + 0.5)
					opacity, touched = uint32(cover*float64(opacity)), cover > 0
				}
				if touched {
					blend(picture.Pix[picture.PixOffset(x, y):], cmd.color.packed(), opacity)
				}
			}
		}
	}
	return picture
}

func TestTilesLeaveNoSeams(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var c Canvas
	for round := range 100 {
		scene := make([]doodle, 8)
		for i := range scene {
			scene[i] = newDoodle(random)
		}
		zoom := 1
		if round >= 95 {
			zoom = 7 // large enough to be shared among workers
		}
		drawAll(&c, image.Pt(300, 110).Mul(zoom), float64(zoom)+random.Float64(), scene)
		if !bytes.Equal(c.Picture().Pix, plainly(c.Image.Rect, c.commands).Pix) {
			t.Fatalf("tiles change the picture of %+v", scene)
		}
	}
}

func TestOnlyWhatChangedIsPaintedAndOnlyWhenAsked(t *testing.T) {
	var c Canvas
	ground, bar, stain := RGB(0x101010), RGB(0xff0000), uint8(0x77)
	draw := func(length float64) {
		c.Reset(4*tileWidth, tileHeight, 1)
		c.Fill(c.Whole(), ground)
		c.Fill(Rect{0, 0, length, 5}, bar)
	}
	draw(3 * tileWidth)
	c.Picture().Pix[0] = stain
	draw(3*tileWidth + 1)
	if c.Image.RGBAAt(3*tileWidth, 0).R != ground.R {
		t.Error("the bar grew before the picture was asked for")
	}
	if c.Picture().RGBAAt(3*tileWidth, 0).R != bar.R {
		t.Error("the bar did not grow")
	}
	if c.Image.Pix[0] != stain {
		t.Error("an unchanged tile was repainted")
	}
	c.Fill(c.Whole(), ground)
	if c.Picture().Pix[0] != ground.R {
		t.Error("what was drawn after a picture is missing from the next")
	}
}
