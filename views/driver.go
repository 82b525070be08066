//go:build !ci

package views

const hasDriver = true
