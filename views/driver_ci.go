//go:build ci

package views

// hasDriver is false under the ci tag, with which Fyne opens no window.
const hasDriver = false
