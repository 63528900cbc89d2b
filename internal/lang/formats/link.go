package formats

import (
	"html"
	"strings"
)

// These names belong to HTML and to links, whatever the language.
const (
	inlineTags      = "<a><b><i><u><em><strong><code><span><font><tt>"
	lineTags        = "<br><p><div><pre>"
	anchorEnd       = "</a>"
	targetAttribute = "href="
	contactSchemes  = " mailto tel sms callto "
)

// linkSeparator parts the label of a link from a target that disagrees with it.
const linkSeparator = " | "

// angled reads an HTML tag or anchor, or a Slack link such as "<tel:5550147|555 0147>".
func (p *plainText) angled(rest string) (text string, size int) {
	end := strings.IndexAny(rest[1:], "<>") + 1
	if rest[end] != '>' {
		return "", 0
	}
	inside, size := rest[1:end], end+1
	name, attributes, _ := strings.Cut(strings.Trim(inside, "/"), " ")
	tag := "<" + strings.ToLower(name) + ">"
	isTag := attributes == "" || strings.Contains(attributes, "=")
	switch {
	case isTag && strings.Contains(lineTags, tag):
		return "\n", size
	case isTag && strings.Contains(inlineTags, tag):
		_, target, isLink := cutFold(attributes, targetAttribute)
		if !isLink {
			return "", size
		}
		label, _, isClosed := cutFold(rest[size:], anchorEnd)
		if !isClosed {
			return "", 0
		}
		target = strings.TrimLeft(target, `"'`)
		target = target[:strings.IndexAny(target+`"`, `"'`)]
		return p.link(label, html.UnescapeString(target)), size + len(label) + len(anchorEnd)
	}
	target, label, _ := strings.Cut(inside, "|")
	if _, isContact := contactOf(target); !isContact && (label == "" || !strings.Contains(target, "://")) {
		return "", 0
	}
	return p.link(label, target), size
}

// cutFold is like [strings.Cut], for an ASCII separator in any letter case.
func cutFold(text, separator string) (before, after string, found bool) {
	for i := 0; i+len(separator) <= len(text); i++ {
		if strings.EqualFold(text[i:i+len(separator)], separator) {
			return text[:i], text[i+len(separator):], true
		}
	}
	return text, "", false
}

// markdownLink reads "[label](target)".
func (p *plainText) markdownLink(rest string) (text string, size int) {
	end := strings.IndexAny(rest[1:], "[]") + 1
	after, isLink := strings.CutPrefix(rest[end:], "](")
	target, _, isClosed := strings.Cut(after, ")")
	if !isLink || !isClosed {
		return "", 0
	}
	return p.link(rest[1:end], target), len(rest) - len(after) + len(target) + 1
}

// contactOf returns the email address or phone number that a link leads to.
func contactOf(target string) (contact string, ok bool) {
	scheme, contact, hasScheme := strings.Cut(target, ":")
	if !hasScheme {
		return target, false
	}
	contact, _, _ = strings.Cut(strings.TrimPrefix(contact, "//"), "?")
	return urlEscapes.Replace(contact), strings.Contains(contactSchemes, " "+strings.ToLower(scheme)+" ")
}

var urlEscapes = strings.NewReplacer("%40", "@", "%2B", "+", "%2b", "+", "%20", " ", "%27", "'")

// link returns the text that stands for a link.
func (p *plainText) link(label, target string) string {
	label = removeMarkup(p.kind, label).text()
	contact, isContact := contactOf(target)
	isContact = isContact || !strings.Contains(target, ":") && strings.Contains(target, "@")
	switch {
	case !isContact:
		return label
	case label == "":
		return contact
	case p.kind != Email && p.kind != Phone:
		return label
	case !strings.Contains(label, "@") && !hasDigit(label):
		return contact
	case strings.EqualFold(label, contact):
		return contact
	case p.kind == Phone && isSameNumber(label, contact):
		return contact
	case p.kind == Phone && isSameNumber(contact, label):
		return label
	}
	return label + linkSeparator + contact
}

// isSameNumber reports whether full is the number short, perhaps with its country's code.
func isSameNumber(short, full string) bool {
	digits := only(full, isDigit)
	if strings.Contains(short, "+") || !strings.Contains(full, "+") {
		return only(strings.Replace(short, "(0)", "", 1), isDigit) == digits && !hasLetter(short+full) &&
			strings.Contains(short, "+") == strings.Contains(full, "+")
	}
	country, ok := strings.CutSuffix(digits, strings.TrimLeft(only(short, isDigit), "0"))
	return ok && len(country) <= longestCountryCode && !hasLetter(short)
}
