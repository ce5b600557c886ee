"""How jobs are grouped for the workers."""

from mindtable.jobs.batches import Batch, Batches


def test_batches_grow_then_shrink_and_come_back_in_order():
    batches, sizes, results = Batches(1000, 0.1), [], []
    while taken := [numbers for _ in range(3) if (numbers := batches.take(3))]:
        for numbers in reversed(taken):
            sizes.append(len(numbers))
            batches.finish(Batch(numbers.start, list(numbers), len(numbers) / 256))
            results += batches.in_order()
    assert results == list(range(1000))
    assert (sizes[0], max(sizes), sizes[-1]) == (1, 25, 1)
