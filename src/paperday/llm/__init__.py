"""Model providers, prices, the budget and batches. The only importer of the SDKs."""
