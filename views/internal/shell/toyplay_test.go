package shell

import "bitflip/internal/toyspec"

// reachGoal moves the handles of the toy on screen, which nobody has touched yet, to where they meet its goal.
func reachGoal(u *user, model *toyspec.Model) {
	u.t.Helper()
	goal, err := model.Solve()
	if err != nil {
		u.t.Fatal(err)
	}
	for _, handle := range model.Handles {
		changed := goal[handle.Name] ^ model.Start[handle.Name]
		if handle.Choices != nil && changed != 0 {
			u.click("toy."+handle.Name, goal.Choice(handle.Name))
		}
		for bit := range handle.Bits {
			if changed>>bit&1 != 0 {
				u.click("toy."+handle.Name, bit)
			}
		}
	}
}
