package frame

// PointsPerItem is how many points of a path weigh as much as an item.
const PointsPerItem = 16

// Weight estimates the work of going through items, counting a shared frame each
// time that it shows. It is one for each shape, picture or glyph, and more for
// long paths and clips.
func Weight(items ...Item) int {
	var sum int
	for _, item := range items {
		switch item := item.(type) {
		case *Frame:
			item.weightOnce.Do(func() { item.weight = Weight(item.Items...) })
			sum += item.weight
		case *Group:
			sum += Weight(item.Items...)
			if item.Mask != nil {
				sum += Weight(item.Mask.Items...)
			}
			if item.Clip != nil {
				sum += len(item.Clip.Points) / PointsPerItem
			}
		case *Shape:
			sum += 1 + len(item.Path.Points)/PointsPerItem
		case *Run:
			sum += len(item.Glyphs)
		case *Picture:
			sum++
		}
	}
	return sum
}
