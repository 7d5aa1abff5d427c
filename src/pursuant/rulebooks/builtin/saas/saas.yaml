# Model-written. No lawyer has reviewed it.
format: 1
id: saas
version: "1"
title: Buying software and services
description: >-
  A customer's playbook for a vendor's subscription terms. These are house positions, and no law requires them. Each has
  wording for a redline, and most have fallbacks or a walk-away point. Extend it to change a figure or the places whose
  law you accept. Personal data is left to gdpr-dpa. The positions and the wording are model-written.
document_type:
  name: subscription or services agreement
  terms: [service, services, subscription, software, customer, fees, order form, licence, license, terms, agreement]
side: customer
parties:
  vendor: [Vendor, Provider, Service Provider, Supplier, Licensor, Contractor, Seller]
  customer: [Customer, Client, Subscriber, Licensee, Buyer, Purchaser]

requirements:
  - id: liability-cap
    title: Liability cap
    category: Liability
    severity: high
    house: true
    on_silence: fine
    text: The cap on the vendor's total liability is at least 12 months' fees.
    violated_when: The cap is a shorter period of fees, or a small fixed sum. Ignore a cap that is only for free trials.
    fix: >-
      The Vendor's total liability under this Agreement shall not exceed the Fees paid or payable in the 12 months before
      the event that gave rise to the claim.
    reason: The cap should be in proportion to what is paid for the service.
    fallbacks: ["6 months' fees"]
    walk_away: A cap below 3 months' fees

  - id: liability-mutual
    title: Mutual limit of liability
    category: Liability
    house: true
    on_silence: fine
    text: The limitation of liability protects both parties, the customer as well as the vendor.
    violated_when: Only the vendor's liability is capped or excluded.
    fix: The limits and exclusions of liability in this Agreement apply equally to both parties.
    reason: A limit of liability should protect both parties.
    fallbacks:
      - text: The limitation of liability protects both parties, except for unpaid fees and the customer's indemnities.
        fix: >-
          Except for unpaid Fees and the Customer's indemnities, the limits and exclusions of liability in this Agreement
          apply equally to both parties.

  - id: liability-misconduct
    title: Liability for misconduct
    category: Liability
    severity: high
    house: true
    text: The liability cap does not apply to gross negligence or wilful misconduct.
    fix: Nothing in this Agreement limits or excludes liability for fraud, gross negligence or wilful misconduct.
    reason: Neither party should be able to limit its liability for deliberate or reckless harm.
    fallbacks:
      - text: The liability cap does not apply to fraud or wilful misconduct.
        fix: Nothing in this Agreement limits or excludes liability for fraud or wilful misconduct.

  - id: liability-indemnity
    title: Indemnities outside the cap
    category: Liability
    house: true
    text: The liability cap does not apply to the vendor's indemnification obligations.
    fix: The limits of liability in this Agreement do not apply to the Vendor's indemnification obligations.
    reason: An indemnity against a third party's claim is of little use if it stops at the cap.
    fallbacks:
      - text: The vendor's indemnities have a separate, higher liability cap.
        fix: >-
          The Vendor's indemnification obligations are subject to a separate cap of five times the general limit of
          liability.

  - id: liability-data
    title: Liability for confidentiality and data
    category: Liability
    severity: high
    house: true
    text: Breaches of confidentiality or data security are outside the general liability cap, or have a higher cap.
    fix: >-
      The limits of liability in this Agreement do not apply to the Vendor's breach of its confidentiality or data
      security obligations.
    reason: The cost of a leak bears no relation to the fees.
    fallbacks:
      - text: The cap for breaches of confidentiality or data security is at least 3 times the general cap.
        fix: >-
          The Vendor's liability for breach of its confidentiality or data security obligations is subject to a separate
          cap of 3 times the general limit of liability.

  - id: ip-indemnity
    title: Infringement indemnity
    category: Indemnities
    severity: high
    house: true
    subject: vendor
    text: The vendor defends and indemnifies the customer against claims that the service infringes intellectual property.
    satisfied_when: The vendor defends or pays. The usual exclusions, such as for modifications, are fine.
    fix: >-
      The Vendor shall defend the Customer against any third-party claim that the Services infringe intellectual property
      rights, and shall indemnify the Customer against the resulting damages, settlements and reasonable legal costs.
    reason: Only the supplier of a service can control whether it infringes.
    fallbacks:
      - text: The vendor defends the customer against patent or copyright claims about the service.
        fix: >-
          The Vendor shall defend the Customer against any third-party claim that the Services infringe a patent or
          copyright, and shall pay the damages that are finally awarded or agreed in settlement.
    walk_away: No indemnity from the vendor

  - id: customer-indemnity
    title: Scope of the customer's indemnity
    category: Indemnities
    house: true
    kind: prohibition
    on_silence: fine
    text: The customer does not have to indemnify the vendor for any use of the service or any breach of the agreement.
    satisfied_when: The customer's indemnity covers only third-party claims about its own data or unlawful use.
    fix: >-
      The Customer shall defend and indemnify the Vendor only against third-party claims that the Customer Data infringes
      that third party's rights.
    reason: An indemnity should cover only the risks that the party giving it controls.
    fallbacks:
      - text: The customer's indemnity is limited to third-party claims about its content or its unlawful use.
        fix: >-
          The Customer shall defend and indemnify the Vendor only against third-party claims that arise from the Customer
          Data or from the Customer's unlawful use of the Services.

  - id: renewal-term
    title: Length of renewal
    category: Term and renewal
    house: true
    on_silence: fine
    text: An automatic renewal term is no longer than 12 months.
    limits: [{max: 12 months, required: false}]
    fix: Each renewal term shall be no longer than 12 months.
    reason: A commitment of more than a year should be a choice, and not the result of a missed notice.
    fallbacks: [24 months]
    walk_away: More than 36 months

  - id: renewal-notice
    title: Notice of non-renewal
    category: Term and renewal
    house: true
    on_silence: fine
    text: The customer needs to give no more than 30 days' notice to stop an automatic renewal.
    limits: [{max: 30 days, required: false}]
    fix: The Customer may prevent a renewal by giving notice at least 30 days before the current term ends.
    reason: The decision on renewal is taken close to the end of the term.
    fallbacks: [60 days]
    walk_away: More than 90 days

  - id: price-fixed
    title: Prices during the term
    category: Fees and payment
    severity: high
    house: true
    kind: prohibition
    on_silence: fine
    text: The vendor may not raise prices during the current subscription term.
    satisfied_when: New prices apply only from the next renewal.
    fix: The Vendor shall not increase the Fees during the current Subscription Term.
    reason: The agreed price should hold for the agreed term.
    fallbacks:
      - text: The customer may cancel without penalty before a price increase takes effect.
        fix: >-
          The Vendor shall give 60 days' written notice of any increase in the Fees, and the Customer may terminate without
          penalty before it takes effect.

  - id: price-cap
    title: Price rises on renewal
    category: Fees and payment
    house: true
    text: A price increase on renewal is capped at 5%.
    fix: Any increase in the Fees on renewal shall not exceed 5% of the Fees for the previous term.
    reason: The cost of renewing has to be predictable.
    fallbacks: [7%, 10%]

  - id: payment-terms
    title: Time to pay
    category: Fees and payment
    severity: low
    house: true
    on_silence: fine
    text: The customer has at least 30 days to pay an invoice.
    limits: [{min: 30 days, required: false}]
    fix: The Customer shall pay each undisputed invoice within 30 days after receiving it.
    reason: Invoices need time to be approved and paid.
    fallbacks: [15 days]

  - id: invoice-disputes
    title: Disputed invoices
    category: Fees and payment
    severity: low
    house: true
    text: The customer may withhold payment of amounts that it disputes in good faith.
    fix: >-
      The Customer may withhold payment of any amount that it disputes in good faith until the dispute is resolved,
      provided that it pays the undisputed part on time.
    reason: A genuine billing query should not put a customer in default.
    fallbacks:
      - text: The customer may dispute an invoice, and the parties work to resolve the dispute.
        fix: The Customer may dispute an invoice by notice, and the parties shall work in good faith to resolve the dispute.

  - id: termination-breach
    title: Termination for breach
    category: Termination and suspension
    severity: high
    house: true
    text: The customer may terminate the agreement if the vendor commits a material breach.
    satisfied_when: The customer, or either party, has the right. A period to cure the breach is fine.
    fix: >-
      Either party may terminate this Agreement by written notice if the other commits a material breach and does not cure
      it within 30 days after notice of the breach.
    reason: Each party needs a way out if the other does not perform.
    fallbacks:
      - text: The customer may terminate the agreement at any time by notice.
        fix: The Customer may terminate this Agreement at any time on 30 days' written notice.

  - id: termination-convenience
    title: Termination for convenience
    category: Termination and suspension
    severity: low
    house: true
    text: The customer may terminate or cancel at any time without cause.
    violated_when: Orders cannot be cancelled during their term, or only the vendor has the right.
    fix: The Customer may terminate this Agreement at any time, without cause, on 30 days' written notice.
    reason: Business needs can change during the term.
    fallbacks:
      - text: The customer may end the subscription at the end of its current term.
        fix: The Customer may end this Agreement at the end of the current Subscription Term by written notice.

  - id: vendor-termination
    title: Termination by the vendor
    category: Termination and suspension
    severity: high
    house: true
    kind: prohibition
    on_silence: fine
    text: The vendor may not terminate the agreement for convenience or without cause.
    satisfied_when: The vendor can terminate only for breach, insolvency or a legal duty, or decline to renew.
    fix: The Vendor may terminate this Agreement during the Subscription Term only for the Customer's uncured material breach.
    reason: A customer that depends on a service needs it for the whole of the agreed term.
    fallbacks:
      - text: The vendor gives at least 90 days' notice before it terminates without cause.
        fix: >-
          The Vendor may terminate this Agreement without cause only on 90 days' written notice, and shall then refund the
          prepaid Fees for the rest of the term.
    walk_away: The vendor may terminate at any time without notice

  - id: refund
    title: Refund on termination
    category: Termination and suspension
    house: true
    subject: vendor
    text: The vendor refunds unused prepaid fees if the customer terminates for the vendor's breach.
    fix: >-
      If the Customer terminates for the Vendor's breach, the Vendor shall refund within 30 days all prepaid Fees for the
      period after termination.
    reason: A customer should not pay for a service that it no longer receives through no fault of its own.
    fallbacks:
      - text: The vendor refunds or credits unused prepaid fees in some cases of early termination.
        fix: If the Customer terminates for the Vendor's breach, the Vendor shall credit the unused prepaid Fees.

  - id: suspension
    title: Suspension
    category: Termination and suspension
    severity: high
    house: true
    kind: prohibition
    on_silence: fine
    text: The vendor may not suspend the service without notice or at its own discretion.
    satisfied_when: Suspension needs a stated cause and prior notice, with an exception for emergencies at most.
    fix: >-
      The Vendor may suspend the Services only for the Customer's material breach or an urgent security risk, after giving
      prior written notice where that is possible, and only for as long as is necessary.
    reason: A suspension stops a customer's business, so it needs a cause and a warning.
    fallbacks:
      - text: The vendor may suspend the service only for non-payment, breach, a security risk or a legal duty.
        fix: >-
          The Vendor may suspend the Services only for non-payment, material breach, a security risk or where the law
          requires it, and shall promptly notify the Customer.
    walk_away: The vendor may suspend the service for any reason or no reason

  - id: change-of-terms
    title: Changes to the terms
    category: Changes
    severity: high
    house: true
    kind: prohibition
    on_silence: fine
    text: The vendor may not change the terms of the agreement without the customer's agreement.
    violated_when: The vendor may update the terms by posting or by notice, or continued use counts as acceptance.
    fix: This Agreement may be changed only in writing signed by both parties.
    reason: Terms that have been negotiated should change only by agreement.
    fallbacks:
      - text: The vendor gives advance notice of changes to the terms, and the customer may terminate with a refund.
        fix: >-
          The Vendor may change this Agreement only on 30 days' written notice, and the Customer may then terminate and
          receive a refund of the prepaid Fees for the rest of the term.
    walk_away: The vendor may change the terms at any time without notice

  - id: change-of-service
    title: Changes to the service
    category: Changes
    house: true
    kind: prohibition
    on_silence: fine
    text: The vendor may not remove features or materially reduce the functionality of the service during the term.
    fix: The Vendor shall not materially reduce the functionality of the Services during the Subscription Term.
    reason: The service should remain what was bought.
    fallbacks:
      - text: The customer may terminate with a refund if the vendor materially reduces the service.
        fix: >-
          If the Vendor materially reduces the functionality of the Services, the Customer may terminate and receive a
          refund of the prepaid Fees for the rest of the term.

  - id: data-ownership
    title: Ownership of data
    category: Data
    severity: high
    house: true
    text: The customer keeps ownership of its data and content.
    fix: As between the parties, the Customer owns and retains all rights in the Customer Data.
    reason: Putting data into a service should not change who owns it.
    walk_away: The vendor owns the customer's data

  - id: data-use
    title: Use of data
    category: Data
    severity: high
    house: true
    kind: prohibition
    on_silence: fine
    text: The vendor may not use the customer's content for its own purposes, such as marketing or improving its products.
    satisfied_when: Content is used only to provide and secure the service. Technical usage data and feedback are no content.
    fix: The Vendor shall use the Customer Data only to provide the Services to the Customer.
    reason: The data is handed over so that the service can be provided, and for nothing else.
    fallbacks:
      - text: The vendor uses the customer's content for its own purposes only in aggregated and anonymised form.
        fix: >-
          The Vendor may use the Customer Data other than to provide the Services only once it is aggregated and anonymised
          so that it identifies neither the Customer nor any person.
    walk_away: The vendor may sell the customer's data, or gets a perpetual licence to it

  - id: ai-training
    title: Training of AI models
    category: Data
    severity: high
    house: true
    text: The vendor does not use the customer's data to train AI or machine learning models.
    satisfied_when: Training is ruled out, or happens only if the customer opts in.
    fix: >-
      The Vendor shall not use the Customer Data, or allow anyone else to use it, to train or improve any artificial
      intelligence or machine learning model.
    reason: What a model has learned from data cannot be taken back.
    fallbacks:
      - text: The customer can opt out of the use of its data to train models.
        fix: >-
          The Customer may opt out at any time, by notice, of the use of the Customer Data to train artificial intelligence
          or machine learning models.

  - id: confidentiality
    title: Confidentiality
    category: Data
    severity: high
    house: true
    text: The vendor must keep the customer's confidential information confidential.
    satisfied_when: The vendor, or each party, is bound. The usual exceptions are fine.
    fix: >-
      Each party shall keep the other's Confidential Information confidential, shall use it only for the purposes of this
      Agreement, and shall disclose it only to those who need it and are bound by the same duty.
    reason: Both parties will see information that is not public.
    walk_away: No duty of confidentiality

  - id: security
    title: Security
    category: Data
    severity: high
    house: true
    subject: vendor
    text: The vendor maintains security measures to protect the customer's data.
    fix: >-
      The Vendor shall maintain administrative, technical and physical security measures, in line with good industry
      practice, that protect the Customer Data against loss and against unauthorised access, use or disclosure.
    reason: The data will be held on systems that only their operator can secure.
    fallbacks:
      - text: The vendor uses reasonable efforts to keep the customer's data secure.
        fix: The Vendor shall use commercially reasonable efforts to keep the Customer Data secure.

  - id: data-export
    title: Export of data on exit
    category: Exit
    severity: high
    house: true
    text: The customer can export or retrieve its data after the agreement ends.
    fix: >-
      For 30 days after this Agreement ends, the Vendor shall let the Customer export the Customer Data in a commonly used
      format at no charge.
    reason: A customer has to be able to move to another service.
    fallbacks:
      - text: The customer can export its data during the term.
        fix: The Customer may export the Customer Data in a commonly used format at any time during the Subscription Term.

  - id: data-deletion
    title: Deletion of data on exit
    category: Exit
    house: true
    subject: vendor
    text: The vendor must delete the customer's data after the agreement ends.
    satisfied_when: Deletion is a duty, at least on request. A mere right to delete is not enough.
    limits: [{max: 90 days, required: false}]
    fix: The Vendor shall delete the Customer Data within 90 days after this Agreement ends, unless the law requires it to be kept.
    reason: Data should not stay with a former supplier.
    fallbacks: [180 days]

  - id: warranty
    title: Performance warranty
    category: Warranties and service levels
    severity: high
    house: true
    subject: vendor
    text: The vendor warrants that the service will perform as its documentation describes.
    violated_when: The service is provided only "as is". A disclaimer of all other warranties is fine.
    fix: >-
      The Vendor warrants that the Services will perform in all material respects as described in the Documentation. No
      disclaimer in this Agreement limits this warranty.
    reason: A paid service should do what its documentation says.
    fallbacks:
      - text: The vendor promises to provide the service with reasonable skill and care.
        fix: The Vendor warrants that it will provide the Services with reasonable skill and care.

  - id: uptime
    title: Availability
    category: Warranties and service levels
    house: true
    subject: vendor
    text: The vendor commits to an uptime of at least 99.9%.
    fix: The Vendor shall make the Services available for at least 99.9% of each calendar month.
    reason: A service that a business relies on needs a stated level of availability.
    fallbacks: [99.5%]
    walk_away: Below 99%

  - id: service-credits
    title: Service credits
    category: Warranties and service levels
    severity: low
    house: true
    text: The customer gets service credits if the vendor misses the service levels.
    fix: >-
      For each month in which the Vendor misses a service level, the Vendor shall give the Customer a service credit of 10%
      of that month's Fees.
    reason: A service level needs a remedy.
    fallbacks:
      - text: The customer may terminate if the vendor repeatedly misses the service levels.
        fix: The Customer may terminate this Agreement if the Vendor misses a service level in any three months of a year.

  - id: publicity
    title: Publicity
    category: General
    severity: low
    house: true
    kind: prohibition
    on_silence: fine
    text: The vendor may not use the customer's name or logo in marketing without the customer's consent.
    fix: The Vendor shall not use the Customer's name or logo in any marketing without the Customer's prior written consent.
    reason: Each use of a company's name or logo needs its approval.
    fallbacks:
      - text: The customer can opt out of the vendor's use of its name and logo.
        fix: The Vendor may name the Customer in a list of customers, and shall stop doing so on request.

  - id: assignment
    title: Assignment
    category: General
    house: true
    kind: prohibition
    on_silence: fine
    text: The vendor may not freely assign the agreement without the customer's consent.
    satisfied_when: Consent is needed. An exception for an affiliate, a merger or a sale of the business is fine.
    fix: >-
      Neither party may assign this Agreement without the other's prior written consent, except to a successor to all or
      substantially all of its business.
    reason: Each party has chosen with whom it deals.
    fallbacks:
      - text: The vendor notifies the customer of an assignment, and the customer may then terminate.
        fix: The Vendor shall notify the Customer before assigning this Agreement, and the Customer may then terminate it.

  - id: governing-law
    title: Governing law
    category: Law and disputes
    house: true
    text: The agreement names the law that governs it.
    allowed: [England and Wales, Ireland, New York, Delaware]
    fix: This Agreement is governed by the laws of England and Wales.
    reason: We ask for a law that is widely used for commercial contracts.
    fallbacks: ["California, Netherlands, Germany or France"]

  - id: forum
    title: Courts
    category: Law and disputes
    severity: low
    house: true
    on_silence: fine
    text: The agreement names the courts that decide disputes.
    allowed: [England and Wales, London, Ireland, Dublin, New York, Delaware]
    fix: The courts of England and Wales have exclusive jurisdiction over any dispute about this Agreement.
    reason: Disputes should go to the courts of the place whose law governs.
    fallbacks: ["California, Netherlands, Amsterdam, Germany, France or Paris"]

  - id: arbitration
    title: Arbitration
    category: Law and disputes
    house: true
    kind: prohibition
    on_silence: fine
    text: Disputes do not have to go to binding arbitration.
    fix: Either party may bring any dispute about this Agreement before the competent courts.
    reason: Each party should remain free to go to court.
    fallbacks:
      - text: Arbitration takes place where the customer is based, or the customer may opt out of it.
        fix: Any arbitration shall take place in the city of the Customer's principal place of business.
