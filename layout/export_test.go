package layout

// CountElements takes some of the kit's allowance, as if other pieces had been laid out.
func (e *Edition) CountElements(n int) { e.elements.Add(int64(n)) }
