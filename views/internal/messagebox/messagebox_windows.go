package messagebox

import (
	"log"
	"strings"

	"golang.org/x/sys/windows"
)

func show(title, text string) {
	const style = windows.MB_OK | windows.MB_ICONINFORMATION | windows.MB_SETFOREGROUND
	text = strings.ReplaceAll(text, "\x00", "") // which would end the text
	_, err := windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), style)
	if err != nil {
		log.Print(text)
	}
}
