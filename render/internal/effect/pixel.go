package effect

import (
	"math"
	"sync"

	"kitpress/internal/frame"
)

// A Pixel is red, green, blue and alpha from 0 to 1, premultiplied unless said otherwise.
type Pixel [4]float32

// alpha is the last channel, and so also the number of colour channels.
const alpha = 3

// Load reads a pixel of an image.RGBA.
func Load(at []byte) Pixel {
	return Pixel{float32(at[0]) / 255, float32(at[1]) / 255, float32(at[2]) / 255, float32(at[3]) / 255}
}

// Store writes a pixel of an image.RGBA.
func (p Pixel) Store(at []byte) {
	for c, share := range p.clamped() {
		at[c] = uint8(share*255 + 0.5)
	}
}

// clamp takes what is not a number to 0.
func clamp(share, most float32) float32 {
	switch {
	case share > most:
		return most
	case share > 0:
		return share
	}
	return 0
}

func (p Pixel) clamped() Pixel {
	a := clamp(p[alpha], 1)
	return Pixel{clamp(p[0], a), clamp(p[1], a), clamp(p[2], a), a}
}

func (p Pixel) straight() Pixel {
	a := p[alpha]
	if a <= 0 {
		return Pixel{}
	}
	return Pixel{clamp(p[0]/a, 1), clamp(p[1]/a, 1), clamp(p[2]/a, 1), clamp(a, 1)}
}

func (p Pixel) premultiplied() Pixel {
	a := clamp(p[alpha], 1)
	return Pixel{clamp(p[0], 1) * a, clamp(p[1], 1) * a, clamp(p[2], 1) * a, a}
}

const curveSteps = 4096

// A curve is a function of the shares from 0 to 1. Its last value is repeated.
type curve [curveSteps + 2]float32

func newCurve(f func(float64) float64) *curve {
	c := new(curve)
	for i := range c {
		c[i] = float32(f(min(float64(i)/curveSteps, 1)))
	}
	return c
}

// apply maps a pixel's colour.
func (c *curve) apply(p Pixel) Pixel {
	p = p.straight()
	for channel := range alpha {
		at := p[channel] * curveSteps
		i := int(at)
		p[channel] = (c[i] + (c[i+1]-c[i])*(at-float32(i))) * p[alpha]
	}
	return p
}

var toLinear = sync.OnceValue(func() *curve { return newCurve(frame.LinearLight) })

var toSRGB = sync.OnceValue(func() *curve {
	return newCurve(func(light float64) float64 {
		if light <= 0.0031308 {
			return light * 12.92
		}
		return 1.055*math.Pow(light, 1/2.4) - 0.055
	})
})
