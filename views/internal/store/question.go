package store

// Question is what stands in Ask. The zero value is the one that it starts with.
type Question struct {
	Source   string `json:"source"`
	Language string `json:"language"`        // "go" or "c"
	Claim    string `json:"claim,omitempty"` // empty for the one that suits the answer
	Typed    string `json:"typed,omitempty"` // the last source that was typed, which painting or an example may have replaced
}
