//go:build !windows

package messagebox

import "log"

func show(title, text string) { log.Printf("%s: %s", title, text) }
