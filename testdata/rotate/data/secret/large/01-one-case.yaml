description: A single case of the largest size, won along the whole diagonal.
