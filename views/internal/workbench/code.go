package workbench

import (
	"context"
	"path/filepath"

	"bitflip/bitops/lang"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/folder"
	"bitflip/views/internal/store"
)

// languageKeys are the languages as a saved draft names them.
var languageKeys = map[lang.Language]string{lang.Go: "go", lang.C: "c", lang.CPlusPlus: "c++"}

// languageOf goes by what the draft says, or else by its file's ending, or else by its text.
func languageOf(draft store.Draft) lang.Language {
	for language, key := range languageKeys {
		if key == draft.Language {
			return language
		}
	}
	if language, known := lang.LanguageOf(draft.Path); known {
		return language
	}
	return lang.Detect(draft.Source)
}

// library opens drafts, and remembers what they read from disk.
type library struct {
	answers *course.Answers
	folders []*folder.Folder
}

func (l *library) open(ctx context.Context, id draftID, draft store.Draft) (lang.Code, error) {
	source := lang.Source{Name: id.fileName(draft), Text: draft.Source, Language: languageOf(draft), Wrapv: draft.Wrapv}
	if draft.Path != "" {
		dir := filepath.Dir(draft.Path)
		if id.isFolder() {
			dir = draft.Path
		}
		files := folder.New(dir)
		source.Folder, l.folders = files, append(l.folders, files)
	}
	if id.isExercise() { // or else an answer could lean on itself
		return tutorials.Open(ctx, source)
	}
	return l.answers.Open(ctx, source)
}

func (l *library) paths() (paths []string) {
	for _, files := range l.folders {
		paths = append(paths, files.Paths()...)
	}
	return paths
}

// fileName is the draft's lang.Source.Name.
func (id draftID) fileName(draft store.Draft) string {
	switch {
	case id.isFolder():
		return "."
	case draft.Path != "":
		return filepath.Base(draft.Path)
	}
	return ""
}
