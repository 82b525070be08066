package lessons

import (
	"context"

	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
)

// Load is course.Load for these screens. words.Mistakes puts its error into words.
func Load(ctx context.Context, folder string) (*course.Course, error) {
	check := func(task course.Task) error {
		_, err := parseScene(task)
		return err
	}
	return course.Load(ctx, folder, course.Host{CheckTask: check, Leftovers: words.Get("mistake.leftovers")})
}
