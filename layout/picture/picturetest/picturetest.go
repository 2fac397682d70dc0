// Package picturetest makes colour profiles, and adds them and other metadata
// to pictures, for tests.
package picturetest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"maps"
	"math"
	"slices"
)

// Secret is in every text that no output may hold.
const Secret = "SECRET"

func fixed(kind string, numbers ...float64) []byte {
	tag := []byte(kind)
	for _, n := range numbers {
		tag = binary.BigEndian.AppendUint32(tag, uint32(int32(math.Round(n*65536))))
	}
	return tag
}

func xyz(x, y, z float64) []byte { return fixed("XYZ \x00\x00\x00\x00", x, y, z) }

func gamma(power float64) []byte { return fixed("para\x00\x00\x00\x00\x00\x00\x00\x00", power) }

func srgbCurve() []byte {
	return fixed("para\x00\x00\x00\x00\x00\x03\x00\x00", 2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045)
}

func rgb(curve, red, green, blue []byte) []byte {
	return profile("mntrRGB XYZ ", map[string][]byte{
		"rTRC": curve, "gTRC": curve, "bTRC": curve, "rXYZ": red, "gXYZ": green, "bXYZ": blue,
	})
}

// SRGB returns a profile of that space.
func SRGB() []byte {
	return rgb(srgbCurve(), xyz(0.4361, 0.2225, 0.0139), xyz(0.3851, 0.7169, 0.0971), xyz(0.1431, 0.0606, 0.7141))
}

// AdobeRGB returns a profile of that space.
func AdobeRGB() []byte {
	return rgb(gamma(2.1992), xyz(0.6097, 0.3111, 0.0195), xyz(0.2053, 0.6257, 0.0609), xyz(0.1492, 0.0632, 0.7446))
}

// DisplayP3 returns a profile of that space.
func DisplayP3() []byte {
	return rgb(srgbCurve(), xyz(0.5151, 0.2412, -0.0011), xyz(0.2920, 0.6922, 0.0419), xyz(0.1571, 0.0666, 0.7841))
}

// Grey returns a profile with that gamma.
func Grey(power float64) []byte {
	return profile("mntrGRAYXYZ ", map[string][]byte{"kTRC": gamma(power)})
}

// CMYK returns the profile of a press with dull inks, as a table.
func CMYK() []byte {
	table := fixed("mft1\x00\x00\x00\x00\x04\x03\x02\x00", 1, 0, 0, 0, 1, 0, 0, 0, 1)
	straight := make([]byte, 256)
	for i := range straight {
		straight[i] = byte(i)
	}
	table = append(table, bytes.Repeat(straight, 4)...)
	for corner := range 16 {
		c, m, y, k := corner>>3, corner>>2&1, corner>>1&1, corner&1
		lightness, a, b := (255-90*c-100*m-20*y)*(1-k), 128-25*c+55*m, 128-35*c+65*y
		table = append(table, byte(lightness), byte(a), byte(b))
	}
	table = append(table, bytes.Repeat(straight, 3)...)
	return profile("prtrCMYKLab ", map[string][]byte{"A2B0": table})
}

// profile adds the Secret wherever a profile may name a device or its owner.
func profile(kind string, tags map[string][]byte) []byte {
	tags["wtpt"] = append(xyz(0.9642, 1, 0.8249), Secret...)
	for _, name := range []string{"cprt", "dmnd", "dmdd", "priv"} {
		tags[name] = []byte("text\x00\x00\x00\x00" + Secret + "\x00")
	}
	table := binary.BigEndian.AppendUint32(nil, uint32(len(tags)))
	start := 128 + 4 + 12*len(tags)
	var bodies []byte
	for _, name := range slices.Sorted(maps.Keys(tags)) {
		table = binary.BigEndian.AppendUint32(append(table, name...), uint32(start+len(bodies)))
		table = binary.BigEndian.AppendUint32(table, uint32(len(tags[name])))
		bodies = slices.Concat(bodies, tags[name], make([]byte, -len(tags[name])&3))
	}
	header := make([]byte, 128)
	binary.BigEndian.PutUint32(header, uint32(start+len(bodies)))
	copy(header[8:], "\x04\x00\x00\x00"+kind)
	copy(header[36:], "acsp")
	copy(header[48:], Secret) // the maker and the model
	copy(header[68:], fixed("", 0.9642, 1, 0.8249))
	return slices.Concat(header, table, bodies)
}

// Segment returns a segment of a JPEG.
func Segment(marker byte, body string) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body...)
}

// Chunk returns a chunk of a PNG.
func Chunk(kind string, body []byte) []byte {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(body))), []byte(kind), body)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func isPNG(file []byte) bool { return bytes.HasPrefix(file, []byte("\x89PNG")) }

// With returns a JPEG that starts with some segments, or a PNG with chunks after its header.
func With(file []byte, parts ...[]byte) []byte {
	at := 2
	if isPNG(file) {
		at = 33
	}
	return slices.Concat(file[:at], slices.Concat(parts...), file[at:])
}

// Tagged returns a PNG or a JPEG with a profile. A JPEG's is in two parts.
func Tagged(file, profile []byte) []byte {
	if !isPNG(file) {
		first, second := string(profile[:len(profile)/2]), string(profile[len(profile)/2:])
		const mark = "ICC_PROFILE\x00"
		return With(file, Segment(0xe2, mark+"\x01\x02"+first), Segment(0xe2, mark+"\x02\x02"+second))
	}
	body := bytes.NewBufferString(Secret + "\x00\x00")
	w := zlib.NewWriter(body)
	_, _ = w.Write(profile) // A buffer does not fail.
	_ = w.Close()
	return With(file, Chunk("iCCP", body.Bytes()))
}
