package structgap

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// The types of the built-in sample `records`. They have names, or reflect.StructOf would return these very types.
type (
	record struct {
		ID       int64     `json:"id"`
		Status   string    `json:"status"`
		Gift     bool      `json:"gift"`
		Total    float64   `json:"total"`
		Coupon   *string   `json:"coupon"`
		Customer *customer `json:"customer"`
		Items    []item    `json:"items"`
	}
	customer struct {
		Name    string  `json:"name"`
		Email   string  `json:"email"`
		Since   string  `json:"since"`
		Address address `json:"address"`
	}
	address struct {
		Street   string `json:"street"`
		City     string `json:"city"`
		Postcode string `json:"postcode"`
	}
	item struct {
		SKU      int64   `json:"sku"`
		Name     string  `json:"name"`
		Quantity int64   `json:"quantity"`
		Price    float64 `json:"price"`
	}
)

// generateRecords fills the fields as the built-in sample does.
func generateRecords(count int) []record {
	dice := rand.New(rand.NewPCG(1, 2))
	phrase := func(choices string, length int, separator string) string {
		words, picked := strings.Fields(choices), make([]string, length)
		for i := range picked {
			picked[i] = words[dice.IntN(len(words))]
		}
		return strings.Join(picked, separator)
	}
	const plain = "anchor basket copper draft engine field garden harbor island ladder orbit river"
	price := func() float64 { return float64(dice.IntN(50000)) / 100 }

	records := make([]record, count)
	for i := range records {
		r := &records[i]
		*r = record{ID: int64(i + 1), Status: phrase("open paid shipped returned", 1, ""), Gift: dice.IntN(2) == 0,
			Total: price()}
		if dice.IntN(4) == 0 {
			r.Coupon = new(fmt.Sprintf("%08X", dice.Uint32()))
		}
		r.Customer = &customer{
			Name:  phrase(plain, 2, " "),
			Email: phrase(plain, 2, ".") + "@example.com",
			Since: fmt.Sprintf("2025-%02d-%02dT12:30:00Z", 1+dice.IntN(12), 1+dice.IntN(28)),
			Address: address{phrase(plain, 2, " ") + " road", phrase("Lisbon Zürich Osaka Kraków", 1, ""),
				fmt.Sprintf("%05d", dice.IntN(100000))},
		}
		for range 1 + dice.IntN(4) {
			r.Items = append(r.Items, item{dice.Int64N(1e10), phrase(plain, 3, " "), 1 + dice.Int64N(9), price()})
		}
	}
	return records
}
