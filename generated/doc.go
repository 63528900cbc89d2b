// Package generated holds, in the folders beneath it, what dstgen writes for
// the project's own schemas. Don't edit them: edit the schema and run go generate.
package generated

//go:generate go tool dstgen generate --schema ../schemas/travel/travel.yaml --out travel --tests
//go:generate go tool dstgen generate --schema ../schemas/cambridge/cambridge.yaml --out cambridge --tests
//go:generate go tool dstgen generate --schema ../schemas/takeaway/takeaway.yaml --out takeaway --tests
//go:generate go tool dstgen generate --schema ../schemas/clinic/clinic.yaml --out clinic --tests
