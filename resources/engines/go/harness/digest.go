package harness

import (
	"fmt"
	"math"
)

// The tags of the digest in docs/protocol.md.
const (
	tagNull uint64 = iota + 1
	tagFalse
	tagTrue
	tagNatural
	tagNegative
	tagReal
	_ // integers beyond 64 bits, which no Go cell holds
	tagString
	tagArray
	tagObject
)

func mix(state, value uint64) uint64 {
	bits := state*0x9e3779b97f4a7c15 + value
	bits = (bits ^ bits>>32) * 0xd6e8feb86659fd93
	bits = (bits ^ bits>>32) * 0xd6e8feb86659fd93
	return bits ^ bits>>32
}

func hashValue(value any) (uint64, error) {
	switch value := value.(type) {
	case nil:
		return tagNull, nil
	case bool:
		if value {
			return tagTrue, nil
		}
		return tagFalse, nil
	case float64:
		return hashNumber(value), nil
	case string:
		return hashString(value), nil
	case typedValue:
		return value.hash()
	case []any:
		state := tagArray
		for _, element := range value {
			hash, err := hashValue(element)
			if err != nil {
				return 0, err
			}
			state = mix(state, hash)
		}
		return state, nil
	case map[string]any:
		var sum uint64
		for key, member := range value {
			hash, err := hashValue(member)
			if err != nil {
				return 0, err
			}
			sum += mix(hashString(key), hash)
		}
		return mix(tagObject, sum), nil
	default:
		return 0, fmt.Errorf("the result holds a %T, which is no generic JSON value", value)
	}
}

func hashNumber(value float64) uint64 {
	switch {
	case value != math.Trunc(value) || value < -0x1p63 || value >= 0x1p64:
		return mix(tagReal, math.Float64bits(value))
	case value < 0:
		return mix(tagNegative, uint64(int64(value)))
	default:
		return mix(tagNatural, uint64(value))
	}
}

func hashString(text string) uint64 {
	fnv := uint64(0xcbf29ce484222325)
	for i := range len(text) {
		fnv = (fnv ^ uint64(text[i])) * 0x100000001b3
	}
	return mix(tagString, fnv)
}
