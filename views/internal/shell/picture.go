package shell

import (
	"bitflip/views/internal/export"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// contentArea is what the menu bar and the margins leave of the window.
func contentArea(window paint.Rect) paint.Rect {
	r := window.Inset(ui.Pad, ui.Hair)
	r.CutBottom(7, 0)
	r.CutTop(menuBarHeight, ui.Hair)
	return r
}

// exportScreen saves the screen in front. It is drawn on a surface of its own, which has no pointer, focus or pop-up,
// and in as much room as it has in the window, so that no line breaks anew and nothing scrolls.
func (s *Shell) exportScreen() {
	area, notice := contentArea(s.Surface.Canvas.Whole()), s.env.Notice
	s.env.Notice = screen.Notice{}
	picture := export.Sheet(s.env.Settings.Light, area.W+2*ui.Pad, area.H+2*ui.Pad, func(f *ui.Frame, r paint.Rect) {
		r.W, r.H = area.W, area.H
		s.drawContent(f, r)
	})
	s.env.Notice = notice
	s.env.Files.SavePicture(s.current.id+".png", picture)
}
