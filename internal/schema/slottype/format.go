package slottype

import (
	"fmt"
	"math/rand"

	"github.com/dstgen/dstgen/normalizers"
)

// Samples are canonical texts of one format, for property tests.
type Samples struct {
	// Edges are the texts that tests favour, with the plainest first.
	Edges []string

	// Random returns an everyday text.
	Random func(r *rand.Rand) string
}

// SamplesOf returns the samples of a format, which must not be zero.
func SamplesOf(f normalizers.Format) Samples { return samples[f] }

var samples = map[normalizers.Format]Samples{
	normalizers.FormatEmail: {
		Edges:  []string{"ada@example.org", "none@example.com", "a.b+c@mail.example.net"},
		Random: func(r *rand.Rand) string { return fmt.Sprintf("user%d@example.org", r.Intn(1000)) },
	},
	normalizers.FormatPhone: {
		Edges:  []string{"+12025550147", "02079460018", "+442079460018"},
		Random: func(r *rand.Rand) string { return fmt.Sprintf("+447700900%03d", r.Intn(1000)) },
	},
	normalizers.FormatPostcode: {
		Edges:  []string{"SW1A 1AA", "02139", "K1A 0B1"},
		Random: func(r *rand.Rand) string { return fmt.Sprintf("%05d", r.Intn(100_000)) },
	},
	normalizers.FormatCode: {
		Edges:  []string{"KT0491", "KT-0491", "007X"},
		Random: func(r *rand.Rand) string { return fmt.Sprintf("%c%d", 'A'+r.Intn(26), 100+r.Intn(10_000)) },
	},
	normalizers.FormatDigits: {
		Edges:  []string{"1234", "0042", "0000"},
		Random: func(r *rand.Rand) string { return fmt.Sprintf("%04d", r.Intn(1_000_000)) },
	},
	normalizers.FormatPersonName: {
		Edges:  []string{"Nora Quill", "Ada", "Zoë O'Neil-Ruiz"},
		Random: func(r *rand.Rand) string { return fmt.Sprintf("Nora %cenwick", 'A'+r.Intn(26)) },
	},
	normalizers.FormatAddress: {
		Edges:  []string{"41 Birch Road, Leeds", "7 Mill Lane", "Flat 2, 18 King's Road"},
		Random: func(r *rand.Rand) string { return fmt.Sprintf("%d Birch Road", 1+r.Intn(500)) },
	},
}
