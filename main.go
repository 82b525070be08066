// Bitflip teaches bit manipulation through 4×4 Othello.
package main

import (
	"os"

	"bitflip/views"
	"bitflip/views/cli"
)

func main() {
	window := cli.Window{Open: views.Open, OpenCode: views.OpenFile, OpenList: views.OpenList, OpenCourse: views.OpenCourse}
	os.Exit(window.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
