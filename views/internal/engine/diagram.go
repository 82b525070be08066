package engine

import (
	"math"
	"slices"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Diagram is the engine as a wall of parts, each layer resting on those that it is made of.
type Diagram struct {
	Standing Standings // "" for a part that is not built
	Choose   func(*course.Part)
	Lesson   *course.Lesson // whose parts are ringed; with one, only the parts that are near are drawn
}

// layers returns the engine's parts, from the lowest layer up.
func layers() (all [][]*course.Part) {
	for _, part := range course.Parts() {
		at := slices.IndexFunc(all, func(layer []*course.Part) bool { return layer[0].Layer == part.Layer })
		switch {
		case part.Layer == "":
		case at < 0:
			all = append(all, []*course.Part{part})
		default:
			all[at] = append(all[at], part)
		}
	}
	return all
}

// near keeps the parts that are built, those of the Lesson, and those of the next lesson to set any. After the last, that is all.
func (d Diagram) near(all [][]*course.Part) [][]*course.Part {
	if d.Lesson == nil {
		return all
	}
	later := course.Lessons()[slices.Index(course.Lessons(), d.Lesson)+1:]
	next := slices.IndexFunc(later, func(lesson *course.Lesson) bool {
		return slices.ContainsFunc(slices.Concat(all...), func(part *course.Part) bool { return part.Page.Lesson == lesson })
	})
	if next < 0 {
		return all
	}
	for i, layer := range all {
		all[i] = slices.DeleteFunc(layer, func(part *course.Part) bool {
			return d.Standing(part.Page) == "" && part.Page.Lesson != d.Lesson && part.Page.Lesson != later[next]
		})
	}
	return slices.DeleteFunc(all, func(layer []*course.Part) bool { return len(layer) == 0 })
}

// Count returns how many of the engine's parts have each standing, and how many there are.
func (d Diagram) Count() (by map[store.Standing]int, total int) {
	by = map[store.Standing]int{}
	for _, part := range slices.Concat(layers()...) {
		by[d.Standing(part.Page)]++
		total++
	}
	return by, total
}

// Summary says how much of the engine is built.
func (d Diagram) Summary() string {
	by, total := d.Count()
	return words.Get("engine.built", words.Int(total-by[""]), words.Int(total))
}

// Draw draws the diagram under its heading, which has some buttons at its right end.
func (d Diagram) Draw(f *ui.Frame, r paint.Rect, buttons ...ui.Button) {
	const nameWidth, tallest = 64, 96
	r = f.Card(r, ui.Margin, ui.Wide)
	d.drawHeading(f, &r, buttons)
	all := d.near(layers())
	widest := len(slices.MaxFunc(all, func(a, b []*course.Part) int { return len(a) - len(b) }))
	r = r.Centre().Box(r.W, min(r.H, float64(len(all))*(tallest+ui.Snug)))
	for i, layer := range all {
		row := r.Row(len(all)-1-i, len(all), ui.Snug)
		f.Label(row.CutLeft(nameWidth, 0), layer[0].Layer, f.Quiet(ui.Body))
		row = row.Centre().Box(min(row.W, row.W/float64(widest)*float64(len(layer)+1)), row.H)
		for j, part := range layer {
			d.drawPart(f, row.Column(j, len(layer), ui.Snug), part)
		}
	}
}

func (d Diagram) drawHeading(f *ui.Frame, r *paint.Rect, buttons []ui.Button) {
	row := r.CutTop(30, ui.Hair)
	for _, button := range buttons {
		f.ButtonRight(&row, button)
	}
	f.Label(row.CutLeft(f.Width(words.Get("engine.title"), f.Bold(ui.Title)), ui.Pad), words.Get("engine.title"), f.Bold(ui.Title))
	f.Label(row.Moved(0, ui.Hair), d.Summary(), f.Quiet(ui.Large))
	about := words.Get("engine.about-built")
	by, total := d.Count()
	if by[""] == total {
		about = words.Get("engine.about")
	}
	f.Label(r.CutTop(22, ui.Pad), about, f.Quiet(ui.Body))
}

func (d Diagram) drawPart(f *ui.Frame, box paint.Rect, part *course.Part) {
	standing := d.Standing(part.Page)
	fill, edge, style := f.Panel.Mix(f.Accent.Fill, 0.2), f.Accent.Ink, f.Bold(ui.Body)
	caption := words.Get("engine.in-lesson", words.Int(slices.Index(course.Lessons(), part.Page.Lesson)+1))
	switch standing {
	case "":
		fill, edge, style = f.Panel, f.Edge, f.Quiet(ui.Body)
	case store.Revealed:
		fill, edge = f.Raised, f.Muted
	}
	if f.Pointing(box) {
		fill = fill.Mix(f.Text, 0.06)
	}
	f.Round(box, 8, fill)
	f.Outline(box, 8, 1.2, edge)
	if part.Page.Lesson == d.Lesson {
		f.Outline(box, 8, 2.5, f.Result.Ink)
	}
	inside, captionStyle := box.Inset(ui.Gap, ui.Tight), f.Quiet(ui.Small)
	line := inside.CutBottom(18, 0)
	if standing != "" {
		caption, captionStyle = words.Get("engine.standing-"+string(standing)), f.Sans(ui.Small)
		Mark(f, line.CutLeft(14, ui.Tight).Centre().Box(14, 14), standing)
	}
	f.Label(line, caption, captionStyle)
	f.Paragraph(inside, part.Name, style)
	f.Add(ui.Region{ID: ui.Named("part." + part.Page.ID), Rect: box, TabStop: true, Click: func() { d.Choose(part) }})
}

// Mark draws the sign of a standing: a tick for solved, a star for at par, and an eye for revealed.
func Mark(f *ui.Frame, box paint.Rect, standing store.Standing) {
	switch standing {
	case store.Solved:
		f.Line(box.At(0.1, 0.55), box.At(0.4, 0.85), box.W/6, f.Accent.Ink)
		f.Line(box.At(0.4, 0.85), box.At(0.9, 0.15), box.W/6, f.Accent.Ink)
	case store.AtPar:
		var corners []paint.Point
		for i := range 10 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 5)
			radius := box.W * [2]float64{0.6, 0.23}[i%2]
			corners = append(corners, box.At(0.5, 0.54).Add(radius*sin, -radius*cos))
		}
		for tip := 0; tip < len(corners); tip += 2 { // a star is not convex, so it is painted as triangles that overlap
			f.Polygon(f.Accent.Ink, corners[tip], corners[(tip+4)%10], corners[(tip+7)%10])
		}
	case store.Revealed:
		f.Outline(box.Inset(-0.5, box.H/7), box.H, 1.2, f.Muted)
		f.Round(box.Inset(box.W/3, box.H/3), box.H, f.Muted)
	}
}
