// Package formats reads contact details, codes, names and addresses as people type and dictate them.
// It has no word of any language.
package formats

// A Kind is a format of text.
type Kind uint8

// The kinds.
const (
	Email Kind = iota + 1
	Phone
	Postcode
	Code
	Digits
	PersonName
	Address
)
