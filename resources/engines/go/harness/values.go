package harness

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
)

// appendValue writes the protocol's `values` text without any codec's help. The value has passed hashValue.
func appendValue(text []byte, value any) []byte {
	switch value := value.(type) {
	case bool:
		return strconv.AppendBool(text, value)
	case float64:
		return appendDouble(text, value)
	case string:
		return appendQuoted(text, value)
	case typedValue:
		return value.appendTo(text)
	case []any:
		text = append(text, '[')
		for _, element := range value {
			text = append(appendValue(text, element), ',')
		}
		return append(bytes.TrimSuffix(text, []byte{','}), ']')
	case map[string]any:
		text = append(text, '{')
		for key, member := range value {
			text = append(appendQuoted(text, key), ':')
			text = append(appendValue(text, member), ',')
		}
		return append(bytes.TrimSuffix(text, []byte{','}), '}')
	default:
		return append(text, "null"...)
	}
}

func appendDouble(text []byte, value float64) []byte {
	if math.IsInf(value, 1) {
		return append(text, "1e999"...)
	}
	if math.IsInf(value, -1) {
		return append(text, "-1e999"...)
	}
	start := len(text)
	text = strconv.AppendFloat(text, value, 'g', -1, 64)
	if !bytes.ContainsAny(text[start:], ".e") {
		text = append(text, ".0"...)
	}
	return text
}

func appendQuoted(text []byte, value string) []byte {
	text = append(text, '"')
	for _, b := range []byte(value) {
		switch {
		case b < ' ':
			text = fmt.Appendf(text, `\u%04x`, b)
		case b == '"' || b == '\\':
			text = append(text, '\\', b)
		default:
			text = append(text, b)
		}
	}
	return append(text, '"')
}
