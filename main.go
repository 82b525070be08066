// Bitflip teaches bit manipulation through 4×4 Othello.
package main

import (
	"os"

	"bitflip/views"
	"bitflip/views/cli"
)

// console is set to "none" when .ci/package links the Windows program that opens no console.
var console string

func main() {
	window := cli.Window{Open: views.Open, OpenCode: views.OpenFile, OpenList: views.OpenList, OpenCourse: views.OpenCourse}
	if console == "none" {
		os.Exit(window.RunWithoutConsole(os.Args[1:]))
	}
	os.Exit(window.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
