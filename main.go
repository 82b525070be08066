// Bitflip teaches bit manipulation through 4×4 Othello.
package main

import (
	"os"

	"bitflip/views"
	"bitflip/views/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, views.Open))
}
