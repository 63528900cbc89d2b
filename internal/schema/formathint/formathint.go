// Package formathint suggests a format for a text slot from the slot's name.
//
// Its words are those that authors name slots with, and are no part of the language that users speak.
package formathint

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
)

// A rule gives a format to the names that end with one of its nouns. Each list is separated by spaces.
type rule struct {
	format normalizers.Format
	nouns  string
	after  string // If set, one of these must come just before the noun.
	unless string // None of these may come anywhere before it.
}

const (
	people = `full first last middle given family maiden legal customer client guest passenger patient person contact
		recipient sender receiver holder cardholder caller driver traveller traveler attendee member owner payee
		employee student child parent doctor`
	records = `booking reservation confirmation order tracking ticket reference ref case claim policy membership member
		customer patient invoice serial flight voucher`
	machines = "ip ipv mac web website url server host network wallet memory bitcoin remote listen bind"
)

// The first rule that fits applies.
var rules = []rule{
	{format: normalizers.FormatEmail, nouns: "email"},
	{format: normalizers.FormatEmail, nouns: "address addr id", after: "email"},
	{format: normalizers.FormatEmail, nouns: "mail", after: "e"},
	{format: normalizers.FormatPhone, nouns: "phone telephone tel mobile cellphone fax phonenumber msisdn"},
	{
		format: normalizers.FormatPhone,
		nouns:  "number num no",
		after:  "phone telephone tel mobile cell fax contact callback whatsapp",
	},
	{format: normalizers.FormatPostcode, nouns: "postcode zip zipcode postalcode eircode"},
	{format: normalizers.FormatPostcode, nouns: "code", after: "post postal zip"},
	{format: normalizers.FormatDigits, nouns: "pin otp cvv cvc", unless: "map location drop"},
	{format: normalizers.FormatDigits, nouns: "number num no", after: "account card routing pin"},
	{format: normalizers.FormatDigits, nouns: "code", after: "pin sort otp"},
	{format: normalizers.FormatCode, nouns: "ref reference pnr sku iban"},
	{format: normalizers.FormatCode, nouns: "code id number num no", after: records},
	{format: normalizers.FormatCode, nouns: "code", after: "promo discount coupon verification access gift referral"},
	{format: normalizers.FormatPersonName, nouns: "surname forename fullname firstname lastname"},
	{format: normalizers.FormatPersonName, nouns: "name", after: people},
	{format: normalizers.FormatAddress, nouns: "address addr", unless: machines + " mail"},
}

// questions start the names of slots that hold a yes or a no, such as "has_email".
const questions = "is has have wants want use send notify by via same include show allow"

// Suggest returns the name of the format that a slot's name hints at. The name is in snake, camel or kebab case.
func Suggest(slotName string) (format string, ok bool) {
	var words []string
	for _, word := range spelling.Words(slotName) {
		// The number of "phone2" only tells it from another.
		if bare := strings.TrimRight(strings.ToLower(word), "0123456789"); bare != "" {
			words = append(words, bare)
		}
	}
	if len(words) == 0 || hasAny(questions, words[:len(words)-1]) {
		return "", false
	}
	before, noun := words[:len(words)-1], words[len(words)-1:]
	for _, r := range rules {
		isQualified := r.after == "" || hasAny(r.after, before[max(len(before)-1, 0):])
		if hasAny(r.nouns, noun) && isQualified && !hasAny(r.unless, before) {
			return r.format.String(), true
		}
	}
	return "", false
}

func hasAny(list string, words []string) bool {
	return slices.ContainsFunc(strings.Fields(list), func(word string) bool { return slices.Contains(words, word) })
}
