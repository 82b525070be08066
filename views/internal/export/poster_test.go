package export

import (
	"testing"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

func TestAHugePosterIsScaledDownWhole(t *testing.T) {
	for _, size := range [][2]float64{{100_000, 100_000}, {200_000, 0}} {
		var room paint.Rect
		picture := Poster(false, size[0], size[1], func(_ *ui.Frame, r paint.Rect) { room = r })
		w, h := picture.Rect.Dx(), picture.Rect.Dy()
		if w*h > 26e6 || w > 32767 || room.W < size[0]-0.01 || room.H < size[1]-0.01 {
			t.Errorf("%v got %v in %d×%d pixels", size, room, w, h)
		}
	}
}
