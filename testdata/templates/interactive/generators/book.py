#!/usr/bin/env python3
"""Prints a random input. Usage: book.py SEED PAGES"""
import random
import sys

seed, pages = map(int, sys.argv[1:])
random.seed(seed)
print(pages, random.randint(1, pages))
